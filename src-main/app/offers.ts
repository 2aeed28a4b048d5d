/** The one owner of every offer. The panel, the player window and the phones all read it here. */
import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import { joined } from '#shared/format';
import type { Draft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { OfferStatus } from '#shared/views/offer';
import type { ReadonlyCampaign } from '../campaign/campaign-ledger';
import type { Entry } from '../campaign/entry';
import { castersIn, isNewsTo, isStaged } from '../campaign/players/news';
import { propose, termsOf, viewerOf, type Proposed, type Terms } from '../campaign/players/offer';

export interface StandingOffer extends Proposed {
  /** A new one comes with every change of its terms. A cast from a phone takes it as its own. */
  readonly id: string;
  readonly terms: Terms;
  /** They took the place of other terms. */
  readonly isNew: boolean;
  /** The Director has since changed the spell on the panel. */
  readonly isEdited: boolean;
  /** What its terms would be now, which untold play can change. `null` if it could not be made. */
  readonly truth: Terms | null;
}

function termsNow(ledger: ReadonlyCampaign, proposed: Proposed): Terms | null {
  const terms = attempt(() => termsOf(ledger, proposed));
  return terms.ok ? terms.value : null;
}

export class Offers {
  /** By caster. */
  private readonly all = new Map<string, StandingOffer>();
  private onWindowId: string | null = null;

  get onWindow(): StandingOffer | null {
    return this.all.get(this.onWindowId ?? '') ?? null;
  }

  to(characterId: string): StandingOffer | undefined {
    return this.all.get(characterId);
  }

  /** An open one takes the window. The one that was there ends, unless its player still has it on a phone. */
  make(ledger: ReadonlyCampaign, draft: Draft, plan: boolean, hasPhone: (id: string) => boolean): void {
    const proposed = propose(ledger, draft, plan);
    const terms = termsOf(ledger, proposed);
    const { casterId } = draft;
    const shown = this.onWindow;
    this.put(proposed, terms);
    if (draft.secret && this.onWindowId === casterId) this.onWindowId = null;
    if (draft.secret) return;
    if (shown && this.onWindowId !== casterId && (shown.plan || !hasPhone(shown.draft.casterId)))
      this.withdraw(shown.draft.casterId);
    this.onWindowId = casterId;
  }

  /** `null` is the one on the window. */
  withdraw(characterId: string | null): void {
    const id = characterId ?? this.onWindowId ?? '';
    this.all.delete(id);
    if (this.onWindowId === id) this.onWindowId = null;
  }

  clear(): void {
    this.all.clear();
    this.onWindowId = null;
  }

  /** With the phones gone, only the window has one. */
  keepWindow(): void {
    for (const id of this.all.keys()) if (id !== this.onWindowId) this.all.delete(id);
  }

  /** Gives an offer its present terms, or ends it if it can no longer be made. */
  renew(ledger: ReadonlyCampaign, offer: StandingOffer, terms = termsNow(ledger, offer)): void {
    if (terms) this.put(offer, terms, offer.isEdited);
    else this.withdraw(offer.draft.casterId);
  }

  /** Whether this spell on the panel holds or frees its caster's offer. Typing a secret one, or backstage, does neither. */
  isEditNews(ledger: ReadonlyCampaign, draft: Draft): boolean {
    const offer = this.to(draft.casterId);
    if (!offer || (draft.secret && !offer.draft.secret) || !isStaged(ledger)) return false;
    return offer.isEdited === dequal(draft, offer.draft);
  }

  noteEdit(ledger: ReadonlyCampaign, draft: Draft): void {
    const offer = this.to(draft.casterId);
    if (offer && this.isEditNews(ledger, draft))
      this.all.set(draft.casterId, { ...offer, isEdited: !offer.isEdited });
  }

  /** An offer is spent by its caster's cast, and follows what changes its terms, but only if its viewer is told of that. */
  follow(ledger: ReadonlyCampaign, entry: Entry): void {
    for (const [casterId, offer] of this.all) {
      const isNews = isNewsTo(ledger, entry, viewerOf(offer.draft));
      const truth = termsNow(ledger, offer);
      const isSpent = castersIn(entry).includes(casterId);
      if (isNews && (isSpent || !isStaged(ledger, offer.sceneId))) this.withdraw(casterId);
      else if (isNews && !dequal(truth, offer.truth)) this.renew(ledger, offer, truth);
      else if (!dequal(truth, offer.truth)) this.all.set(casterId, { ...offer, truth });
    }
  }

  /** For the Director, who is told of untold changes too. */
  statuses(): OfferStatus[] {
    return [...this.all].map(([casterId, { terms, truth, isEdited }]) => {
      const { words } = terms;
      return {
        title: joined([`${words.caster}: ${words.title}`, 'targets' in words && words.targets], ' at '),
        casterId,
        isOnWindow: casterId === this.onWindowId,
        isOutdated: isEdited || !dequal(terms, truth),
      };
    });
  }

  /** Terms that read as the last ones stay the same offer. */
  private put({ draft, plan, sceneId }: Proposed, terms: Terms, isEdited = false): void {
    const before = this.to(draft.casterId);
    const isSame =
      !!before && dequal(before.terms.words, terms.words) && before.draft.secret === draft.secret;
    const { id, isNew } = isSame ? before : { id: randomUUID(), isNew: !!before };
    this.all.set(draft.casterId, { id, isNew, draft, plan, sceneId, terms, truth: terms, isEdited });
  }
}
