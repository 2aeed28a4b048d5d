import type { Chronicle } from '../chronicle/chronicle';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { directorsChronicle } from './chronicle';
import { playersChronicle } from '../players/chronicle';
import { Knowledge } from '../players/knowledge';

/** What an export is made from. */
export const chronicleFor = (ledger: ReadonlyCampaign, players: boolean): Chronicle =>
  players ? playersChronicle(new Knowledge(ledger)) : directorsChronicle(ledger);
