import type { CampaignContext } from '../fold/campaign-ledger';
import type { State } from '../systems';
import type { Queries } from '../table/handlers';
import { readerAt } from './read';
import { writeLine } from './write';

export const lineQueries = {
  'line.read': ({ casterId, system, text }, now) => readerAt(now).read({ casterId, system }, text),
  'line.write': ({ draft }, now) => writeLine(now, draft),
} satisfies Partial<Queries<State, CampaignContext>>;
