import { NO_FILTER } from '#shared/blanks';
import type { LedgerFilter } from '#shared/model/ledger';
import type { SessionNumber } from '#shared/model/session';
import { perCampaign } from '../client/table';

export const PAGES = ['Entries', 'Recap', 'Figures'] as const;

/** Where the Director is in the Ledger. It is remembered while they look elsewhere. */
class Reading {
  page = $state<(typeof PAGES)[number]>('Entries');
  /** `null` follows the latest entry. */
  session = $state<number | null>(null);
  /** The latest entry when the Ledger was last on screen. */
  private latestId: string | undefined;
  /** `filter.session` is not used: `session` and `isEverySession` say which to list. */
  filter = $state<LedgerFilter>({ ...NO_FILTER });
  isEverySession = $state(false);
  /** The entry whose details are shown. */
  openId = $state<string | null>(null);
  /** The entry to scroll to. `null` is the last one. */
  aroundId = $state<string | null>(null);
  /** Whether the recap is the players' version, and not the Director's. */
  players = $state(true);

  get isSearching(): boolean {
    return this.filter.search.trim() !== '';
  }

  get filterCount(): number {
    const { characterId, system, kind, outcome, housekeeping, undone } = this.filter;
    return [characterId, system, kind, outcome, housekeeping, undone, this.isEverySession].filter(Boolean)
      .length;
  }

  turnTo(session: SessionNumber | null): void {
    this.session = session;
    this.filter.search = '';
    this.isEverySession = false;
    this.aroundId = null;
  }

  /** On coming back to the Ledger, goes to the latest session if there has been play since. */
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
