/** Each player's spell on its way from their proposal to the dice. The offer that answers it is in `Offers`. */
import { randomUUID } from 'node:crypto';
import type { Draft } from '#shared/model/systems';
import type { OfferedSpell } from '#shared/views/offer';
import type { Dealing, ProposalStatus } from '#shared/views/phone';
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import type { Entry } from '../../campaign/entry';
import { castersIn, isNewsTo } from '../../campaign/players/news';
import { viewerOf } from '../../campaign/players/offer';
import type { Seat } from '../../campaign/players/seat';
import { isHeld, type Offers, type StandingOffer } from '../offers';

interface Proposal {
  state: 'proposed';
  id: string;
  draft: Draft;
  title: string;
  /** Until the Director has put it on the panel, nothing that they do there answers it. */
  isOpened: boolean;
}

type Stage =
  Proposal | { state: 'declined'; word: string } | { state: 'walked' } | { state: 'cast'; castId: string };

export class Proposals {
  private readonly all = new Map<string, Stage>();

  constructor(private readonly offers: Offers) {}

  of(characterId: string): Proposal | null {
    const stage = this.all.get(characterId);
    return stage?.state === 'proposed' ? stage : null;
  }

  /** A plan is for the window alone. */
  offeredTo(characterId: string): (StandingOffer & { spell: OfferedSpell }) | null {
    const offer = this.offers.to(characterId);
    if (!offer || !('terms' in offer.terms.words)) return null;
    const { title, targets, effect, terms } = offer.terms.words;
    return { ...offer, spell: { title, targets, effect, terms } };
  }

  propose(draft: Draft, title: string): void {
    this.offers.withdraw(draft.casterId);
    this.all.set(draft.casterId, { state: 'proposed', id: randomUUID(), draft, title, isOpened: false });
  }

  /** One that has been taken back since the Director's click is passed over. */
  open(proposalId: string): void {
    for (const stage of this.all.values())
      if (stage.state === 'proposed' && stage.id === proposalId) stage.isOpened = true;
  }

  /** An offer takes the place of how their last spell ended. */
  answer(characterId: string): void {
    if (!this.of(characterId) && this.offeredTo(characterId)) this.all.delete(characterId);
  }

  /** The Director hears of it only if they had begun on the spell. */
  leave(characterId: string): void {
    const isOffered = !!this.offeredTo(characterId);
    if (isOffered) this.offers.withdraw(characterId);
    if (isOffered || this.of(characterId)?.isOpened) this.all.set(characterId, { state: 'walked' });
    else this.all.delete(characterId);
  }

  decline(characterId: string, word: string): void {
    this.offers.withdraw(characterId);
    if (this.of(characterId)) this.all.set(characterId, { state: 'declined', word });
    else this.all.delete(characterId);
  }

  /** A cast answers the offer that it spends, or else the proposal that the Director has opened. It comes before `Offers.follow`. */
  follow(ledger: ReadonlyCampaign, entry: Entry): void {
    for (const characterId of castersIn(entry)) {
      const offer = this.offeredTo(characterId);
      const isAwaited =
        offer || this.of(characterId)?.isOpened || this.all.get(characterId)?.state === 'walked';
      if (isAwaited && isNewsTo(ledger, entry, offer ? viewerOf(offer.draft) : { characterId }))
        this.all.set(characterId, { state: 'cast', castId: entry.id });
    }
  }

  /** For the player. */
  dealing(seat: Seat, characterId: string): Dealing | null {
    const offer = this.offeredTo(characterId);
    if (offer) {
      const { id, spell, isNew, draft } = offer;
      return { state: 'offered', id, spell, isHeld: isHeld(offer), isNew, secret: draft.secret };
    }
    const stage = this.all.get(characterId);
    if (stage?.state === 'proposed') return { state: 'proposed', title: stage.title };
    if (stage?.state === 'declined') return stage;
    const result = stage?.state === 'cast' && seat.result(stage.castId);
    return result ? { state: 'cast', result } : null;
  }

  /** For the Director, of those who have a seat. */
  statuses(characterIds: string[]): ProposalStatus[] {
    return [...new Set([...this.all.keys(), ...characterIds])].flatMap((characterId) => {
      const offer = this.offeredTo(characterId);
      const proposal = this.of(characterId);
      const state = offer ? 'offered' : this.all.get(characterId)?.state;
      if (!state || state === 'declined' || state === 'cast') return [];
      const asked = proposal && { id: proposal.id, draft: proposal.draft };
      return { characterId, state, asked };
    });
  }
}
