import type { Target } from '#shared/model/spell';
import { castsOf } from '../history/tell';
import type { Ledger } from '../ledger';
import { castIdOf } from '../spells/record';

/** What is secret now. Older entries are judged by this, not by what was secret in their day. */
export class Secrets {
  constructor(private readonly ledger: Ledger) {}

  /** Marked secret, or a Source that a secret character carries. */
  hides(id: string | null): boolean {
    const { secrets, sources, lastCarriers } = this.ledger.state;
    return (
      id !== null &&
      (secrets.has(id) || secrets.has(sources.get(id)?.carrierId ?? lastCarriers.get(id) ?? ''))
    );
  }

  hidesFigures(characterId: string): boolean {
    return this.hides(characterId) || this.ledger.state.characters.get(characterId)?.secretFigures === true;
  }

  hidesSpell({ id, makerId }: { id: string; makerId: string }): boolean {
    return this.hides(castIdOf(id)) || this.hides(makerId);
  }

  /** Whether the entry that caused some Harm, Slippage note or lingering Normality is a secret cast. */
  hidesCause(entryId: string): boolean {
    const fact = this.ledger.find(entryId)?.fact;
    const casts = fact ? castsOf(fact) : [];
    return casts.length > 0 && (this.hides(entryId) || casts.every(({ caster }) => this.hides(caster.id)));
  }

  mask({ id, name }: Target): Target {
    return { id: null, name: this.hides(id) ? 'something unseen' : name };
  }
}
