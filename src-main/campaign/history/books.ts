/** The casters' books, for the Director. */
import { capital, comparable, joined, list, namesOf } from '#shared/format/text';
import type { PageView } from '#shared/views/book';
import type { CampaignContext } from '../fold/campaign-ledger';
import type { Page } from '../book/page';
import { bookOf, secretPageOf } from '../book/pages';
import { precedentFor } from '../book/precedent';
import { directorsReader } from '../book/reader';
import { pageText } from '../book/text';
import { Knowledge } from '../players/knowledge';
import { SYSTEMS, type State } from '../systems';
import type { Queries } from '../table/handlers';
import { withPresentNames } from '../table/names';
import { sessionOf } from '../table/sessions/numbers';
import { activeCharacters } from '../table/state';
import { directorsAccount } from './describe';

function pageView(page: Page): PageView {
  const { id, givenName, draft } = page;
  return { ...pageText(page, draft), id, givenName, draft };
}

function matching(pages: Page[], search: string): Page[] {
  if (!search) return pages;
  const terms = comparable(search).split(/\s+/);
  return pages.filter(({ givenName, title, effect }) => {
    const text = comparable(`${givenName} ${title} ${effect}`);
    return terms.every((term) => text.includes(term));
  });
}

export const bookQueries = {
  'cast.quote': ({ draft, opposed }, context) => ({
    ...SYSTEMS[draft.system].spell.quote(context, draft, opposed),
    secretPage: secretPageOf(context.ledger, draft),
  }),

  'book.pages'({ casterId, search, count }, { ledger }) {
    const all = bookOf(directorsReader(ledger), casterId).pages();
    const found = matching(all, search);
    return { total: all.length, found: found.length, pages: found.slice(0, count).map(pageView) };
  },

  'book.titles': (_, { ledger, state }) =>
    activeCharacters(state).flatMap(({ id: casterId }) =>
      bookOf(directorsReader(ledger), casterId)
        .sayable()
        .map(({ id, name, written }) => ({ id, name, casterId, isWritten: !!written })),
    ),

  'book.spell': ({ casterId, pageId }, { ledger }) =>
    bookOf(directorsReader(ledger), casterId).page(pageId).draft,

  'book.casts'({ casterId, pageId, count }, now) {
    const { casts, effect } = bookOf(directorsReader(now.ledger), casterId).page(pageId);
    const latest = casts.slice(Math.max(0, casts.length - count)).reverse();
    return latest.map(({ entry, cast }) => {
      const { session, aside, verdict } = directorsAccount(now, entry).description;
      const targets = namesOf(withPresentNames(now.state, cast.targets));
      const text = joined([
        targets.length > 0 && `at ${list(targets)}`,
        cast.effect !== effect && cast.effect,
        aside,
      ]);
      return { entryId: entry.id, session, text: capital(text), harm: '', verdict };
    });
  },

  'book.precedent'({ draft }, { ledger, state }) {
    const ruling = precedentFor(directorsReader(ledger), draft);
    if (!ruling) return null;
    const { note, text, change } = ruling;
    const { entry, cast } = note;
    const known = new Knowledge(ledger);
    return {
      text,
      change,
      caster: withPresentNames(state, cast.caster).name,
      session: sessionOf(state, entry),
      isSecret: !known.told(entry.id) || !known.at(entry.id).knowsFigures(cast.caster.id),
    };
  },
} satisfies Partial<Queries<State, CampaignContext>>;
