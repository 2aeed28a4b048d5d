import { NO_FILTER } from '#shared/drafts';
import type { LedgerFilter } from '#shared/model/ledger';
import { perCampaign } from '../client/table';

export const PAGES = ['Entries', 'Recap', 'Figures'] as const;

/** Where the Director is in the Ledger. It is remembered while they look elsewhere. */
class Reading {
  page = $state<(typeof PAGES)[number]>('Entries');
  /** `null` follows the latest entry. */
  session = $state<number | null>(null);
  /** The latest entry when the Ledger was last on screen. */
  private latestId: string | undefined;
  /** Its session is left unset. */
  filter = $state<LedgerFilter>({ ...NO_FILTER });
  isEverySession = $state(false);
  /** The entry that is open, and the one that is brought into view. With none of that, it is the last. */
  openId = $state<string | null>(null);
  aroundId = $state<string | null>(null);
  /** Whose version of a recap is read. */
  players = $state(true);

  get isSearching(): boolean {
    return this.filter.search.trim() !== '';
  }

  get filterCount(): number {
    const { characterId, system, kind, outcome, housekeeping, undone } = this.filter;
    return [characterId, system, kind, outcome, housekeeping, undone, this.isEverySession].filter(Boolean)
      .length;
  }

  turnTo(session: number | null): void {
    this.session = session;
    this.filter.search = '';
    this.isEverySession = false;
    this.aroundId = null;
  }

  /** A session that was looked up is left behind once play has gone on. */
  comeBack(latestId: string | undefined): void {
    if (latestId !== this.latestId) this.session = null;
  }

  noteLatest(latestId: string | undefined): void {
    this.latestId = latestId;
  }

  clearFilters(): void {
    this.filter = { ...NO_FILTER };
    this.isEverySession = false;
  }
}

export const getReading = perCampaign(() => new Reading());
