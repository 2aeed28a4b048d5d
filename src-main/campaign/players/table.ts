/** The one way from a campaign to anything that a player is shown. */
import type { Offer } from '#shared/views/offer';
import type { Account, Book } from '../book/book';
import { newest, type ReadonlyCampaign } from '../campaign-ledger';
import { playersBook } from './book';
import { playersAccount } from './entries';
import { Knowledge, type Viewer } from './knowledge';
import { offerFor, type StandingOffer } from './offer';
import { projectState, type PlayersState } from './state';

export interface PlayersTable {
  state: PlayersState;
  /** The latest entries that they know, newest first. */
  latest(count: number): Account[];
  /** `null` once it no longer stands. */
  offer(offer: StandingOffer): Offer | null;
  book: Book;
}

/** Its state follows the party and the stage, and an entry is projected only when it is read. */
export function playersTable(ledger: ReadonlyCampaign, viewer: Viewer = 'table'): PlayersTable {
  const known = new Knowledge(ledger, viewer);
  const state = projectState(known);
  return {
    state,
    latest: (count) => newest(ledger, count, (entry) => playersAccount(known, entry)),
    offer: (offer) => offerFor(known, offer),
    book: playersBook(known, state),
  };
}
