/** The calls about a caster's book. */
import { Id, Label, Total } from '../model/basics';
import { SpellDraft } from '../model/systems';
import type { BookView, PageTitle, Precedent, LifeEvent } from '../views/book';
import type { Description } from '../views/ledger';
import { flag, gives, nothing, of } from './schema';

const PAGE = { casterId: Id, pageId: Id };

export const bookCommands = {
  /** It rewrites the page that is named. With `replace`, it may rewrite the one that has its name. */
  'page.write': of({
    name: Label,
    draft: SpellDraft,
    pageId: Id.nullable().default(null),
    replace: flag.default(false),
  }),
  'page.strike': of(PAGE),
};

export const bookQueries = {
  'book.pages': gives<BookView>()(of({ casterId: Id, search: Label, count: Total })),
  /** Of everyone who is not retired, for finding a page by its name. */
  'book.titles': gives<PageTitle[]>()(nothing),
  'book.spell': gives<SpellDraft>()(of(PAGE)),
  /** Newest first. */
  'book.casts': gives<(LifeEvent & Pick<Description, 'verdict'>)[]>()(of({ ...PAGE, count: Total })),
  'book.precedent': gives<Precedent | null>()(of({ draft: SpellDraft })),
};
