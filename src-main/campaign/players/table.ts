/** The one way from a campaign to anything that a player is shown. */
import type { Account, Chronicle } from '../chronicle/chronicle';
import { newest, type ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { isOpenPlay } from '../story/opening';
import { playersChronicle, playersNarrator } from './chronicle';
import { playersAccount } from './entries';
import { Knowledge, type Viewer } from './knowledge';
import type { PlayersState } from './moment';
import { projectState } from './state';

export interface PlayersTable {
  state: PlayersState;
  /** The latest entries that the viewer was told, newest first. */
  latest(count: number): Account[];
  chronicle: Chronicle;
}

/** This is cheap to make: its state holds only the party and the stage, and an entry is worded when it is read. */
export function playersTable(ledger: ReadonlyCampaign, viewer: Viewer = 'table'): PlayersTable {
  const known = new Knowledge(ledger, viewer);
  return {
    state: projectState(known),
    latest: (count) => newest(ledger, count, (entry) => playersAccount(known, entry)),
    chronicle: playersChronicle(known),
  };
}

/** Whether the whole table sees an entry played. */
export const isSeenPlayed = (ledger: ReadonlyCampaign, entry: Entry): boolean =>
  isOpenPlay(playersNarrator(new Knowledge(ledger)), entry);
