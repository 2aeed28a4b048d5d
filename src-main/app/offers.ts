/** The one owner of every offer. The panel, the player window and the phones all read it here. */
import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import { isSameDraft } from '#shared/blanks';
import { joined } from '#shared/format/text';
import type { SpellDraft } from '#shared/model/systems';
import { attempt, refuse } from '#shared/result';
import type { OfferStatus } from '#shared/views/offer';
import type { ReadonlyCampaign } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { castersIn, isNewsTo, isStaged, showsResult } from '../campaign/players/news';
import { propose, termsOf, viewerOf, type Proposed, type Terms } from '../campaign/players/offer';

export interface StandingOffer extends Proposed {
  /** A new one comes with every change of its terms. A cast from a phone takes it as its own. */
  readonly id: string;
  readonly terms: Terms;
  /** The Director has since changed the spell on the panel. */
  readonly isEdited: boolean;
  /** Its player tried to cast it after untold play had changed it. Only the Director can show the new terms. */
  readonly isOvertaken: boolean;
  /** The table has been shown a result since it was made, which it must not hide. */
  readonly isBehindResult: boolean;
  /** What its terms would be now, which untold play can change. `null` if it could not be made. */
  readonly truth: Terms | null;
}

/** A held offer cannot be cast from a phone until it is offered again, and every screen says so. */
export const isHeld = ({ isEdited, isOvertaken }: StandingOffer): boolean => isEdited || isOvertaken;

function termsNow(ledger: ReadonlyCampaign, proposed: Proposed): Terms | null {
  const terms = attempt(() => termsOf(ledger, proposed));
  return terms.ok ? terms.value : null;
}

export class Offers {
  /** By caster, the latest last. */
  private readonly all = new Map<string, StandingOffer>();

  /** The latest offer that is not secret. */
  get onWindow(): StandingOffer | null {
    return [...this.all.values()].findLast(({ draft }) => !draft.secret) ?? null;
  }

  to(characterId: string): StandingOffer | undefined {
    return this.all.get(characterId);
  }

  /** An offer that is not secret takes the player window. The one that was there ends, unless its player still has it on a phone. */
  make(
    ledger: ReadonlyCampaign,
    draft: SpellDraft,
    plan: boolean,
    hasPhone: (id: string) => boolean,
    openedPage: string | null = null,
  ): void {
    const proposed = propose(ledger, draft, plan, openedPage);
    const offer = this.withTerms(proposed, termsOf(ledger, proposed));
    const shown = this.onWindow;
    if (!draft.secret && shown && (shown.plan || !hasPhone(shown.draft.casterId))) this.withdraw(null);
    this.all.delete(draft.casterId);
    this.all.set(draft.casterId, offer);
  }

  /** `null` withdraws the offer on the player window. */
  withdraw(characterId: string | null): void {
    this.all.delete(characterId ?? this.onWindow?.draft.casterId ?? '');
  }

  clear(): void {
    this.all.clear();
  }

  /** With the phones gone, only the offer on the player window stands. */
  keepWindow(): void {
    const shown = this.onWindow;
    for (const [id, offer] of this.all) if (offer !== shown) this.all.delete(id);
  }

  /** Whether its player may cast it as they see it. If untold play has changed it, it is held from now on. */
  mayCast(characterId: string): boolean {
    const offer = this.to(characterId);
    if (!offer) return false;
    if (dequal(offer.terms.words, offer.truth?.words)) return !isHeld(offer);
    this.all.set(characterId, { ...offer, isOvertaken: true });
    return false;
  }

  /** Backstage a cast is untold, and so would leave its offer standing, to be cast again. */
  refuseBackstage(ledger: ReadonlyCampaign, draft: SpellDraft): void {
    if (!isStaged(ledger) && isSameDraft(this.to(draft.casterId)?.draft, draft))
      refuse('That spell is on offer. Turn to the scene on stage to cast it, or withdraw the offer.');
  }

  /** Whether this spell on the panel holds or frees its caster's offer. Typing a secret one, or backstage, does neither. */
  isEditNews(ledger: ReadonlyCampaign, draft: SpellDraft): boolean {
    const offer = this.to(draft.casterId);
    if (!offer || (draft.secret && !offer.draft.secret) || !isStaged(ledger)) return false;
    return offer.isEdited === isSameDraft(draft, offer.draft);
  }

  noteEdit(ledger: ReadonlyCampaign, draft: SpellDraft): void {
    const offer = this.to(draft.casterId);
    if (offer && this.isEditNews(ledger, draft))
      this.all.set(draft.casterId, { ...offer, isEdited: !offer.isEdited });
  }

  /** An offer is spent by its caster's cast, and follows what changes its terms, but only if its viewer is told of that. */
  follow(ledger: ReadonlyCampaign, entry: Entry): void {
    for (const [casterId, before] of this.all) {
      const offer = showsResult(entry) ? { ...before, isBehindResult: true } : before;
      const { isEdited, isBehindResult } = offer;
      const isNews = isNewsTo(ledger, entry, viewerOf(offer.draft));
      const truth = termsNow(ledger, offer);
      const isOver = castersIn(entry).includes(casterId) || !isStaged(ledger, offer.sceneId);
      const isChanged = !dequal(truth, offer.truth);
      if (isNews && (isOver || (isChanged && !truth))) this.withdraw(casterId);
      else if (isNews && isChanged && truth)
        this.all.set(casterId, { ...this.withTerms(offer, truth), isEdited, isBehindResult });
      else if (isChanged || offer !== before) this.all.set(casterId, { ...offer, truth });
    }
  }

  /** For the Director, who is told of untold changes too. */
  statuses(): OfferStatus[] {
    return [...this.all].map(([casterId, offer]) => {
      const { terms, truth, draft } = offer;
      const { words } = terms;
      return {
        title: joined([`${words.caster}: ${words.title}`, 'targets' in words && words.targets], ' at '),
        casterId,
        isSecret: draft.secret,
        isOnWindow: offer === this.onWindow,
        isHeld: isHeld(offer),
        isOvertaken: offer.isOvertaken,
        isOutdated: isHeld(offer) || !dequal(terms.words, truth?.words),
      };
    });
  }

  /** An offer keeps its id if its terms read the same as before. */
  private withTerms({ draft, plan, sceneId }: Proposed, terms: Terms): StandingOffer {
    const before = this.to(draft.casterId);
    const isSame =
      !!before && dequal(before.terms.words, terms.words) && before.draft.secret === draft.secret;
    const id = isSame ? before.id : randomUUID();
    const untouched = { isEdited: false, isOvertaken: false, isBehindResult: false };
    return { id, draft, plan, sceneId, terms, truth: terms, ...untouched };
  }
}
