/** Each player's spell on its way from their proposal, through the Director's offer, to the dice. */
import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import type { Draft } from '#shared/model/systems';
import { attempt, refuse } from '#shared/result';
import type { OfferedSpell } from '#shared/views/offer';
import type { Dealing, ProposalStatus } from '#shared/views/phone';
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import type { Entry } from '../../campaign/entry';
import { makeOffer, type StandingOffer } from '../../campaign/players/offer';
import { Seat } from '../../campaign/players/seat';
import { castsOf } from '../../campaign/systems';
import { isOnStage } from '../../campaign/table/state';

interface Proposal {
  id: string;
  draft: Draft;
  title: string;
  /** Until the Director has put it on the panel, nothing that they do there answers it. */
  isOpened: boolean;
}

export interface Offered {
  state: 'offered';
  /** A new one comes with every change of what the player sees. It becomes the id of the cast. */
  id: string;
  proposal: Proposal | null;
  offer: StandingOffer;
  seen: OfferedSpell;
  isNew: boolean;
}

type Bargain =
  | Offered
  | { state: 'proposed'; proposal: Proposal }
  | { state: 'declined'; word: string }
  | { state: 'walked' }
  | { state: 'cast'; castId: string };

const proposalIn = (bargain: Bargain | undefined): Proposal | null =>
  bargain && 'proposal' in bargain ? bargain.proposal : null;

/** An offer as its player is shown it, or `null` if it no longer stands. */
function shown(seat: Seat, offer: StandingOffer): { spell: OfferedSpell; isOutdated: boolean } | null {
  const worded = seat.offer(offer);
  if (!worded || !('terms' in worded)) return null;
  const { title, targets, effect, terms, isOutdated } = worded;
  return { spell: { title, targets, effect, terms }, isOutdated };
}

export class Bargains {
  private readonly all = new Map<string, Bargain>();

  propose(draft: Draft, title: string): void {
    const proposal = { id: randomUUID(), draft, title, isOpened: false };
    this.all.set(draft.casterId, { state: 'proposed', proposal });
  }

  /** One that has been taken back since the Director's click is passed over. */
  open(proposalId: string): void {
    for (const proposal of [...this.all.values()].map(proposalIn))
      if (proposal?.id === proposalId) proposal.isOpened = true;
  }

  /** The Director hears of it only if they had begun on the spell. */
  leave(characterId: string): void {
    const isBegun = this.offeredTo(characterId) || this.proposalOf(characterId)?.isOpened;
    if (isBegun) this.all.set(characterId, { state: 'walked' });
    else this.all.delete(characterId);
  }

  decline(characterId: string, word: string): void {
    if (this.proposalOf(characterId)) this.all.set(characterId, { state: 'declined', word });
    else this.all.delete(characterId);
  }

  withdraw(characterId: string): void {
    const offered = this.offeredTo(characterId);
    if (offered?.proposal) this.all.set(characterId, { state: 'proposed', proposal: offered.proposal });
    else if (offered) this.all.delete(characterId);
  }

  proposalOf(characterId: string): Proposal | null {
    return proposalIn(this.all.get(characterId));
  }

  offeredTo(characterId: string): Offered | undefined {
    const bargain = this.all.get(characterId);
    return bargain?.state === 'offered' ? bargain : undefined;
  }

  /** Offers a spell at its present figures. An offer that reads as the last one stays that one. */
  offer(ledger: ReadonlyCampaign, draft: Draft): Offered {
    const { casterId: characterId } = draft;
    const before = this.offeredTo(characterId);
    const offer = makeOffer(ledger, draft, false, { characterId });
    const seen = shown(new Seat(ledger, characterId), offer)?.spell ?? refuse('That cannot be offered.');
    const isSame = dequal(before?.seen, seen) && before?.offer.ours.draft.secret === draft.secret;
    const proposal = this.proposalOf(characterId);
    const offered: Offered =
      before && isSame
        ? { ...before, offer }
        : { state: 'offered', id: randomUUID(), proposal, offer, seen, isNew: !!before };
    this.all.set(characterId, offered);
    return offered;
  }

  /** The offer at its present figures, or none if it can no longer be made. */
  renew(ledger: ReadonlyCampaign, { offer }: Offered): Offered | undefined {
    const renewed = attempt(() => this.offer(ledger, offer.ours.draft));
    if (!renewed.ok) this.withdraw(offer.casterId);
    return this.offeredTo(offer.casterId);
  }

  /** Whether this spell on the Director's panel changes what is known of an offer's being edited. */
  isEditNews(draft: Draft): boolean {
    const offer = this.offeredTo(draft.casterId)?.offer;
    return !!offer && offer.isEdited === dequal(draft, offer.ours.draft);
  }

  noteEdit(draft: Draft): void {
    const offered = this.offeredTo(draft.casterId);
    if (offered) offered.offer = { ...offered.offer, isEdited: !dequal(draft, offered.offer.ours.draft) };
  }

  /** The character whose player put this very spell forward, or was offered it. */
  proposerOf(draft: Draft): string | undefined {
    const bargain = this.all.get(draft.casterId);
    const drafts = [proposalIn(bargain)?.draft, this.offeredTo(draft.casterId)?.offer.ours.draft];
    return drafts.some((each) => dequal(each, draft)) ? draft.casterId : undefined;
  }

  /** A bargain ends with a cast that its player knows of. An offer follows the changes that they know of. */
  follow(ledger: ReadonlyCampaign, { id: castId, fact }: Entry): void {
    for (const [characterId, bargain] of this.all) {
      const isTheirs = castsOf(fact).some(({ caster }) => caster.id === characterId);
      const isAnswered = isTheirs && proposalIn(bargain)?.isOpened;
      if (bargain.state !== 'offered' && !isAnswered) continue;
      const seat = new Seat(ledger, characterId);
      if (isTheirs && seat.result(castId)) this.all.set(characterId, { state: 'cast', castId });
      else if (bargain.state === 'offered') this.keepTrue(ledger, seat, bargain);
    }
  }

  private keepTrue(ledger: ReadonlyCampaign, seat: Seat, offered: Offered): void {
    const now = shown(seat, offered.offer);
    if (!now) return this.withdraw(offered.offer.casterId);
    const isStale = now.isOutdated || !dequal(now.spell, offered.seen);
    if (isStale && !offered.offer.isEdited && isOnStage(ledger.state)) this.renew(ledger, offered);
  }

  /** For the player. */
  dealing(seat: Seat, characterId: string): Dealing | null {
    const bargain = this.all.get(characterId);
    if (bargain?.state === 'proposed') return { state: 'proposed', title: bargain.proposal.title };
    if (bargain?.state === 'declined') return bargain;
    if (bargain?.state === 'offered') {
      const { id, offer, seen, isNew } = bargain;
      return {
        state: 'offered',
        id,
        spell: seen,
        isHeld: offer.isEdited,
        isNew,
        secret: offer.ours.draft.secret,
      };
    }
    const result = bargain?.state === 'cast' && seat.result(bargain.castId);
    return result ? { state: 'cast', result } : null;
  }

  /** For the Director. */
  statuses(): ProposalStatus[] {
    return [...this.all].flatMap(([characterId, bargain]) => {
      const { state } = bargain;
      if (state === 'declined' || state === 'cast') return [];
      const isHeld = state === 'offered' && bargain.offer.isEdited;
      const proposal = proposalIn(bargain);
      return { characterId, state, asked: proposal && { id: proposal.id, draft: proposal.draft }, isHeld };
    });
  }
}
