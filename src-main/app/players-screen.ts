import type { Output } from '#shared/contract';
import type { Snapshot } from '#shared/views/app';
import { momentOf, type ReadonlyCampaign } from '../campaign/campaign-ledger';
import type { Entry } from '../campaign/entry';
import { isStillOpen, playersView, type StandingOffer } from '../campaign/players/view';
import { castsOf } from '../campaign/systems';
import type { Settings } from '../storage/settings';
import type { Role } from './host';

/** What is on the players' screen besides the campaign, and who is there to see or to direct it. */
export class PlayersScreen {
  offer: StandingOffer | null = null;
  readonly windows: Record<Role, number> = { director: 0, players: 0 };

  constructor(private readonly settings: Settings) {}

  /** For the Director. */
  get status(): Snapshot['players'] {
    return {
      ...this.settings.data.playersScreen,
      open: this.windows.players > 0,
      offer: this.offer?.title ?? null,
    };
  }

  /** An offer ends when its caster casts, or when something in it is hidden. */
  follow(ledger: ReadonlyCampaign, { fact }: Entry): void {
    const { offer } = this;
    if (
      offer &&
      (castsOf(fact).some(({ caster }) => caster.id === offer.casterId) ||
        !isStillOpen(momentOf(ledger), offer))
    )
      this.offer = null;
  }

  /** Behind the curtain the window is given nothing of the campaign at all. */
  view(ledger: ReadonlyCampaign | undefined): Output<'players.view'> {
    const { preferences, playersScreen } = this.settings.data;
    return {
      view: ledger && !playersScreen.curtain ? playersView(ledger, this.offer) : null,
      preferences,
      scale: playersScreen.scale,
    };
  }
}
