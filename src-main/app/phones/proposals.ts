/** Each player's spell on its way from their proposal to the dice. The offer that answers it is in `Offers`. */
import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import { joined } from '#shared/format/text';
import type { SpellDraft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { refuse } from '#shared/result';
import type { OfferedSpell } from '#shared/views/offer';
import type { Dealing, Haggling, PhoneOffer, ProposalStatus } from '#shared/views/phone';
import type { ReadonlyCampaign } from '../../campaign/fold/campaign-ledger';
import type { Entry } from '../../campaign/fold/entry';
import { castersIn, isCastBy, isNewsTo, isStaged, seenTurn, stepOf } from '../../campaign/players/news';
import { viewerOf } from '../../campaign/players/offer';
import type { Seat } from '../../campaign/players/seat';
import { isHeld, type Offers, type StandingOffer } from '../offers';

interface Proposal {
  state: 'proposed';
  id: string;
  wish: Wish;
  draft: SpellDraft;
  title: string;
  /** The name of its page in the caster's book, or else its title. */
  name: string;
  /** Until the Director has put it on the panel, no offer or cast answers it. */
  isOpened: boolean;
  isRevision: boolean;
}

type Stage =
  | Proposal
  | { state: 'declined'; word: string }
  | { state: 'changing' | 'walked' }
  | { state: 'cast'; castId: string };

/** What stands between one player and the Director. Each move replaces it whole. */
interface Exchange {
  stage?: Stage;
  notice?: string;
  /** The player was made an offer, and has neither cast it nor left it. */
  wasOffered?: boolean;
}

type SpellOffer = StandingOffer & { spell: OfferedSpell };

const NOTICES = {
  withdrawn: 'The offer has been withdrawn.',
  castForThem: 'The Director cast it for you.',
  undone: 'The Director has undone your cast, and it cost you nothing.',
  restarted: 'The table was closed for a while, and the Director no longer has your spell.',
};

export class Proposals {
  private readonly all = new Map<string, Exchange>();
  /** For each player, the last cast of a spell that they had made on their phone. */
  private readonly spentIds = new Map<string, string>();
  private turn: ReturnType<typeof seenTurn>;

  constructor(
    private readonly offers: Offers,
    ledger: ReadonlyCampaign,
  ) {
    this.turn = seenTurn(ledger);
  }

  of(characterId: string): Proposal | null {
    const stage = this.stageOf(characterId);
    return stage?.state === 'proposed' ? stage : null;
  }

  /** The offer that a player's phone shows. A plan is for the player window alone. */
  offeredTo(characterId: string): SpellOffer | null {
    const offer = this.offers.to(characterId);
    if (!offer || !('terms' in offer.terms.words)) return null;
    const { title, targets, effect, terms } = offer.terms.words;
    return { ...offer, spell: { title, targets, effect, terms } };
  }

  propose(wish: Wish, draft: SpellDraft, title: string, name = title): void {
    const { casterId } = draft;
    const isRevision = this.stageOf(casterId)?.state === 'changing' || !!this.of(casterId)?.isRevision;
    const id = randomUUID();
    this.offers.withdraw(casterId);
    this.all.set(casterId, {
      stage: { state: 'proposed', id, wish, draft, title, name, isOpened: false, isRevision },
    });
  }

  /** A proposal that has been taken back since the Director's click is passed over. */
  open(proposalId: string): void {
    for (const { stage } of this.all.values())
      if (stage?.state === 'proposed' && stage.id === proposalId) stage.isOpened = true;
  }

  /** Refuses a cast while a changed proposal is unopened, as the panel still has the spell from before the change. */
  refuseCountered(characterId: string): void {
    const proposal = this.of(characterId);
    if (proposal?.isRevision && !proposal.isOpened)
      refuse('They have changed their spell. Click it on their card, or turn it down, before you cast.');
  }

  /** Notes that an offer was made. On the phone it replaces the outcome of the player's last spell. */
  answer(characterId: string): void {
    const stage = this.stageOf(characterId);
    const hasEnded = stage?.state === 'cast' || stage?.state === 'declined';
    if (this.offeredTo(characterId))
      this.all.set(characterId, { stage: hasEnded ? undefined : stage, wasOffered: true });
  }

  /** The player gives up the spell, or goes to change it. The Director hears of that only after having begun on it. */
  leave(characterId: string, toChange: boolean): void {
    const isOffered = !!this.offeredTo(characterId);
    const isBegun = isOffered || this.of(characterId)?.isOpened || this.of(characterId)?.isRevision;
    if (isOffered) this.offers.withdraw(characterId);
    if (isBegun) this.all.set(characterId, { stage: { state: toChange ? 'changing' : 'walked' } });
    else this.all.delete(characterId);
  }

  decline(characterId: string, word: string): void {
    this.offers.withdraw(characterId);
    if (this.of(characterId)) this.all.set(characterId, { stage: { state: 'declined', word } });
    else this.all.delete(characterId);
  }

  /** A phone is back with a spell from before the phones were last invited. It may have been cast. */
  resume(ledger: ReadonlyCampaign, characterId: string, offerId: string | null): void {
    if (this.all.has(characterId) || this.offeredTo(characterId)) return;
    if (!offerId || !isCastBy(ledger, offerId, characterId))
      return void this.all.set(characterId, { notice: NOTICES.restarted });
    this.all.set(characterId, { stage: { state: 'cast', castId: offerId } });
    this.spentIds.set(characterId, offerId);
  }

  /** Must be called before `Offers.follow`, which ends the offer that a cast spends. */
  follow(ledger: ReadonlyCampaign, entry: Entry): void {
    const step = stepOf(ledger, entry);
    this.followTurn(ledger, !!step);
    for (const characterId of castersIn(step?.of ?? entry)) {
      if (!isNewsTo(ledger, entry, { characterId })) continue;
      if (step) this.setNotice(characterId, step.isUndo ? NOTICES.undone : undefined);
      else this.followCast(ledger, entry, characterId);
    }
  }

  /** What the player's phone shows of the exchange. */
  haggling(ledger: ReadonlyCampaign, seat: Seat, characterId: string): Haggling {
    const { stage, notice: told = '', wasOffered } = this.all.get(characterId) ?? {};
    const dealing = this.dealing(ledger, seat, characterId);
    const spentId = this.spentIds.get(characterId);
    let notice = told;
    if (wasOffered && dealing?.state !== 'offered') notice = NOTICES.withdrawn;
    // A reversal is no Undo, but is the same to the player.
    if (stage?.state === 'cast' && !dealing) notice = NOTICES.undone;
    return {
      dealing,
      notice,
      spent: spentId ? { id: spentId, isUndone: !seat.result(spentId) } : null,
      othersOffer: this.othersOffer(characterId),
    };
  }

  /** What the Director sees of each exchange. `characterIds` are those who have a seat. */
  statuses(characterIds: string[]): ProposalStatus[] {
    return [...new Set([...this.all.keys(), ...characterIds])].flatMap((characterId) => {
      const state = this.offeredTo(characterId) ? 'offered' : this.stageOf(characterId)?.state;
      if (!state || state === 'declined' || state === 'cast') return [];
      const proposal = this.of(characterId);
      if (!proposal) return { characterId, state, asked: null };
      const { id, draft, isOpened, isRevision } = proposal;
      return { characterId, state, asked: { id, draft, isOpened, isRevision } };
    });
  }

  private stageOf(characterId: string): Stage | undefined {
    return this.all.get(characterId)?.stage;
  }

  private othersOffer(characterId: string): string {
    const { draft, terms: shown } = this.offers.onWindow ?? {};
    if (!shown || !('terms' in shown.words) || draft?.casterId === characterId) return '';
    const { caster, title, targets, terms } = shown.words;
    const spell = joined([`${caster} is offered ${title}`, targets], ' at ');
    return joined([spell, terms.price, terms.position, terms.risks]);
  }

  private setNotice(characterId: string, notice: string | undefined): void {
    this.all.set(characterId, { ...this.all.get(characterId), notice });
  }

  /** A player's turn starts clear of how their last spell ended. */
  private followTurn(ledger: ReadonlyCampaign, isStep: boolean): void {
    const turn = seenTurn(ledger);
    const characterId = !isStep && !dequal(turn, this.turn) && turn?.id;
    this.turn = turn;
    if (characterId && !this.of(characterId) && !this.offeredTo(characterId)) this.all.delete(characterId);
  }

  /** A cast answers the offer that it spends, or else the spell that the Director has opened. */
  private followCast(ledger: ReadonlyCampaign, entry: Entry, characterId: string): void {
    const offer = this.offeredTo(characterId);
    if (offer && !isNewsTo(ledger, entry, viewerOf(offer.draft))) return;
    const state = this.stageOf(characterId)?.state;
    const proposal = this.of(characterId);
    const isAwaited = offer || proposal?.isOpened || state === 'walked' || state === 'changing';
    if (!isAwaited) return void this.all.set(characterId, { stage: proposal ?? undefined });
    if (state) this.spentIds.set(characterId, entry.id);
    const notice = entry.id === offer?.id ? undefined : NOTICES.castForThem;
    this.all.set(characterId, { stage: { state: 'cast', castId: entry.id }, notice });
  }

  private dealing(ledger: ReadonlyCampaign, seat: Seat, characterId: string): Dealing | null {
    const offer = this.offeredTo(characterId);
    if (offer) return this.onPhone(ledger, seat, offer);
    const stage = this.stageOf(characterId);
    if (stage?.state === 'proposed') return { state: 'proposed' };
    if (stage?.state === 'declined') return stage;
    if (stage?.state === 'changing') return { state: 'changing' };
    const result = stage?.state === 'cast' && seat.result(stage.castId);
    return result ? { state: 'cast', result } : null;
  }

  private onPhone(ledger: ReadonlyCampaign, seat: Seat, offer: SpellOffer): PhoneOffer {
    const { id, spell, draft, terms } = offer;
    const proposal = this.of(draft.casterId);
    const isTheirs = proposal?.title === spell.title;
    return {
      state: 'offered',
      id,
      name: isTheirs ? proposal.name : spell.title,
      spell,
      aiming: seat.aiming(terms),
      wish: seat.wishFor(draft, terms, proposal),
      isHeld: isHeld(offer),
      isWaiting: !isStaged(ledger),
      secret: draft.secret,
    };
  }
}
