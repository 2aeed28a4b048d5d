import type { Output } from '#shared/contract';
import { steppedScale } from '#shared/limits';
import type { PlayersView, Snapshot } from '#shared/views/app';
import type { ReadonlyCampaign } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { playersView } from '../campaign/players/screen';
import { isSeenPlayed, playersTable, type PlayersTable } from '../campaign/players/table';
import type { Settings } from '../storage/settings';
import type { Role } from './host';
import { isHeld, type Offers, type StandingOffer } from './offers';
import { PlayersFrame } from './players-frame';

/** Out, back to the usual size, or in. */
export type ZoomStep = -1 | 0 | 1;

/** What is on the players' screen besides the campaign, and who is there to see or to direct it. */
export class PlayersScreen {
  /** The session whose Previously is up. */
  previously: number | null = null;
  readonly frame = new PlayersFrame();
  readonly windows: Record<Role, number> = { director: 0, players: 0 };
  private last: { ledger: ReadonlyCampaign; length: number; table: PlayersTable } | null = null;
  private shown: {
    table: PlayersTable;
    offer: StandingOffer | null;
    previously: number | null;
    view: PlayersView;
  } | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly offers: Offers,
  ) {}

  /** For the Director. */
  status(): Snapshot['players'] {
    return {
      ...this.settings.data.playersScreen,
      previously: this.previously !== null,
      open: this.windows.players > 0,
    };
  }

  /** Previously comes down with the first play that the players see. */
  follow(ledger: ReadonlyCampaign, entry: Entry): void {
    if (this.previously !== null && isSeenPlayed(ledger, entry)) this.previously = null;
  }

  /** Changes the size of the players' text by a tenth, as the buttons of the Director's preview do. */
  zoom(step: ZoomStep): Promise<void> {
    const { playersScreen } = this.settings.data;
    const scale = step === 0 ? 1 : steppedScale(playersScreen.scale, step);
    return this.settings.set({ playersScreen: { ...playersScreen, scale } });
  }

  /** Behind the curtain the window is given nothing of the campaign at all. */
  view(ledger: ReadonlyCampaign | undefined): Omit<Output<'players.view'>, 'invitation'> {
    const { preferences, playersScreen } = this.settings.data;
    return {
      view: ledger && !playersScreen.curtain ? this.viewOf(ledger) : null,
      preferences,
      scale: playersScreen.scale,
    };
  }

  /** One projection serves every question until the next entry. */
  private tableOf(ledger: ReadonlyCampaign): PlayersTable {
    const { length } = ledger.entries;
    if (this.last?.ledger !== ledger || this.last.length !== length)
      this.last = { ledger, length, table: playersTable(ledger) };
    return this.last.table;
  }

  private viewOf(ledger: ReadonlyCampaign): PlayersView {
    const table = this.tableOf(ledger);
    const { previously } = this;
    const offer = this.offers.onWindow;
    const terms = offer && {
      ...offer.terms,
      isOutdated: isHeld(offer),
      isBehindResult: offer.isBehindResult,
    };
    if (this.shown?.table !== table || this.shown.offer !== offer || this.shown.previously !== previously)
      this.shown = { table, offer, previously, view: playersView(table, terms, previously) };
    const { view } = this.shown;
    return this.settings.data.playersScreen.follow ? this.frame.apply(ledger, view) : view;
  }
}
