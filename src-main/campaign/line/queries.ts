import type { CampaignContext } from '../campaign-ledger';
import type { State } from '../systems';
import type { Queries } from '../table/handlers';
import { readerAt } from './read';
import { recall, usualSpells } from './usual';
import { writeLine } from './write';

export const lineQueries = {
  'line.read': ({ casterId, system, text }, now) => readerAt(now).read({ casterId, system }, text),
  'line.write': ({ draft }, now) => writeLine(now, draft),
  'cast.usual': ({ casterId }, now) => usualSpells(now, casterId),
  'cast.recall': ({ id }, now) => recall(now, id),
} satisfies Partial<Queries<State, CampaignContext>>;
