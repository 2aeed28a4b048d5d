/** Writing a page, and striking one out. */
import { comparable } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { isUnnamed } from '#shared/unnamed-target';
import { refuse } from '#shared/result';
import type { CampaignContext } from '../fold/campaign-ledger';
import { SYSTEMS, type State } from '../systems';
import type { TableFact } from '../table/facts';
import type { Commands } from '../table/handlers';
import { characterOf } from '../table/state';
import type { Page } from './page';
import { bookOf } from './pages';
import { directorsReader } from './reader';

export const pageCommands = {
  'page.write'({ name, draft, pageId, replace }, { state, ledger, id }) {
    const character = characterOf(state, draft.casterId);
    const { spell, book, grammar } = SYSTEMS[draft.system];
    if (!grammar.isPractisedBy(character)) refuse(`${character.name} does not have that kind of magic.`);
    const declared = spell.declare(state, {
      ...draft,
      targets: draft.targets.filter((each) => !isUnnamed(each)),
    });
    const called =
      name || declared.delay?.name || book.title(state, declared) || refuse('Say what the spell is.');

    const castersBook = bookOf(directorsReader(ledger), character.id);
    const isNamesake = (page: Page): boolean =>
      !!page.written && comparable(page.name) === comparable(called);
    const namesake = castersBook.pages().find((page) => page.id !== pageId && isNamesake(page));
    if (namesake && (pageId || !replace)) refuse(`${character.name}’s book has ${namesake.name} already.`);
    const old = pageId ? castersBook.page(pageId) : namesake;
    const savedId = old?.written ? old.id : id;
    return {
      type: 'character.savedSpell',
      character: ref(character),
      savedId,
      name,
      declared,
      was: old?.declared ?? null,
    };
  },

  'page.strike'({ casterId, pageId }, { state, ledger, id }) {
    const character = ref(characterOf(state, casterId));
    const { name, written, declared: was } = bookOf(directorsReader(ledger), casterId).page(pageId);
    return {
      type: 'character.savedSpell',
      character,
      savedId: written ? pageId : id,
      name,
      declared: null,
      was,
    };
  },
} satisfies Partial<Commands<TableFact, State, CampaignContext>>;
