import type { Output } from '#shared/contract';
import { PLAYERS_SCALE } from '#shared/limits';
import type { Draft } from '#shared/model/systems';
import type { PlayersView, Snapshot } from '#shared/views/app';
import type { ReadonlyCampaign } from '../campaign/campaign-ledger';
import type { Entry } from '../campaign/entry';
import { compareWithPanel, offerStatus, type StandingOffer } from '../campaign/players/offer';
import { playersView } from '../campaign/players/screen';
import { playersTable, type PlayersTable } from '../campaign/players/table';
import { isOpenPlay } from '../campaign/story/opening';
import { castsOf } from '../campaign/systems';
import type { Settings } from '../storage/settings';
import type { Role } from './host';
import { PlayersFrame } from './players-frame';

/** Out, back to the usual size, or in. */
export type ZoomStep = -1 | 0 | 1;

/** What is on the players' screen besides the campaign, and who is there to see or to direct it. */
export class PlayersScreen {
  offer: StandingOffer | null = null;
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

  constructor(private readonly settings: Settings) {}

  /** For the Director. */
  status(ledger: ReadonlyCampaign | undefined): Snapshot['players'] {
    const { offer } = this;
    const shown = ledger && offer && this.tableOf(ledger).offer(offer);
    return {
      ...this.settings.data.playersScreen,
      previously: this.previously !== null,
      open: this.windows.players > 0,
      offer: shown ? offerStatus(ledger, offer, shown) : null,
    };
  }

  /** The offer as it stands while this spell is on the panel. */
  offerBeside(draft: Draft): StandingOffer | null {
    return this.offer && compareWithPanel(this.offer, draft);
  }

  /** An offer ends when its caster casts, or when it no longer stands. Previously ends with play. */
  follow(ledger: ReadonlyCampaign, entry: Entry): void {
    if (isOpenPlay(ledger, entry)) this.previously = null;
    const { offer } = this;
    if (!offer) return;
    const isCast = castsOf(entry.fact).some(({ caster }) => caster.id === offer.casterId);
    if (isCast || !this.tableOf(ledger).offer(offer)) this.offer = null;
  }

  /** Changes the size of their text by a tenth, as the buttons of the Director's preview do. */
  zoom(step: ZoomStep): Promise<void> {
    const { playersScreen } = this.settings.data;
    const wanted = step === 0 ? 1 : Math.round(playersScreen.scale * 10 + step) / 10;
    const scale = Math.min(Math.max(wanted, PLAYERS_SCALE.least), PLAYERS_SCALE.most);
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
    const { offer, previously } = this;
    if (this.shown?.table !== table || this.shown.offer !== offer || this.shown.previously !== previously)
      this.shown = { table, offer, previously, view: playersView(table, offer, previously) };
    const { view } = this.shown;
    return this.settings.data.playersScreen.follow ? this.frame.apply(ledger, view) : view;
  }
}
