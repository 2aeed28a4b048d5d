import type { Book } from './book/book';
import type { ReadonlyCampaign } from './campaign-ledger';
import { directorsBook } from './history/book';
import { playersTable } from './players/table';

/** What an export is made from. */
export const bookFor = (ledger: ReadonlyCampaign, players: boolean): Book =>
  players ? playersTable(ledger).book : directorsBook(ledger);
