import { asName } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { ConditionRule } from '#shared/model/spell';
import type { AnyFact } from '../ledger/entry';
import type { ReadonlyLedger } from '../ledger/ledger';
import { castIdOf, castName, castThatMade, type Cast, type CastRef, type SpellRef } from './cast';
import { withNames } from './names';
import type { Prop, TableState } from './state';

/**
 * Whether the players know a thing, and by what name. Nothing else reads the secret flags.
 * It goes by what is secret now, so older entries are not judged by what was secret in their day.
 */
export class Visibility {
  private readonly state: TableState;
  /** A log asks about the same things again and again. A Visibility serves one moment, so the answers hold. */
  private readonly judged = new Map<string, boolean>();
  private readonly named = new Map<string, string | null>();
  private readonly counted = new WeakMap<readonly string[], { read: number; known: number }>();

  constructor(
    private readonly ledger: Pick<ReadonlyLedger<TableState>, 'state' | 'find'>,
    private readonly castsOf: (fact: AnyFact) => Cast[],
  ) {
    this.state = ledger.state;
  }

  /** Whether the Director has marked this very thing secret. */
  isMarked(id: string): boolean {
    return this.state.secrets.has(id);
  }

  /** Marked secret, or carried by someone who is. */
  isSecret(id: string): boolean {
    const carrierId = this.propOf(id)?.carrierId;
    return this.isMarked(id) || (!!carrierId && this.isMarked(carrierId));
  }

  /** A character, a scene or a prop. What stands in a hidden scene is hidden with it. */
  hides(id: string | null): boolean {
    if (id === null) return false;
    const prop = this.propOf(id);
    return this.isSecret(id) || (!!prop && prop.carrierId === null && this.isMarked(prop.sceneId));
  }

  hidesFigures(characterId: string): boolean {
    return this.hides(characterId) || this.state.characters.get(characterId)?.secretFigures === true;
  }

  /** A player character who is known. Anyone else may be one whom the players have not met. */
  isInParty(characterId: string): boolean {
    return !this.hidesFigures(characterId) && this.state.characters.get(characterId)?.npc === false;
  }

  /** An entry, and with it any Harm, Slippage note or lingering Normality that it caused. */
  hidesEntry(entryId: string): boolean {
    let hidden = this.judged.get(entryId);
    if (hidden === undefined) {
      const casts = this.castsIn(entryId);
      hidden =
        this.isMarked(entryId) ||
        this.hides(this.state.backstage.get(entryId) ?? null) ||
        (casts.length > 0 && casts.every(({ caster }) => this.hides(caster.id)));
      this.judged.set(entryId, hidden);
    }
    return hidden;
  }

  /** How many of these entries the players know. A list that has grown since it was last counted is read on from there. */
  countKnown(entryIds: readonly string[]): number {
    const before = this.counted.get(entryIds) ?? { read: 0, known: 0 };
    const known = before.known + entryIds.slice(before.read).filter((id) => !this.hidesEntry(id)).length;
    this.counted.set(entryIds, { read: entryIds.length, known });
    return known;
  }

  /** A focus or a Magic Word, which has the id of the entry that brought it. */
  hidesGain({ id }: Ref): boolean {
    return this.hidesEntry(id) || this.state.struckOut.has(id);
  }

  /** Whether an entry has been edited or corrected, so that text copied from it may be out of date. */
  isRevised(entryId: string): boolean {
    return this.state.reworded.has(entryId);
  }

  /** What a spell leaves on its targets, as the players would call it now. */
  labelOf(spell: Pick<SpellRef, 'id' | 'makerId'>, then: string): string {
    if (this.hidesSpell(spell)) return 'Something unseen';
    const cast = this.castOf(spell.id);
    return cast ? (cast.onTargets?.label ?? this.spellName(cast)) : then;
  }

  /** Whether a later one would answer as this one has about each name, and each entry that was known. */
  agreesWith(later: Visibility): boolean {
    return (
      [...this.named].every(([id, name]) => later.nameFor(id) === name) &&
      [...this.judged].every(([id, hidden]) => hidden || !later.hidesEntry(id))
    );
  }

  hidesSpell({ id, makerId }: Pick<SpellRef, 'id' | 'makerId'>): boolean {
    return this.hidesEntry(castIdOf(id)) || this.hides(makerId);
  }

  /** One that watches something hidden would give that away. */
  hidesCondition(id: string, unlaid?: { rule: ConditionRule; secret: boolean }): boolean {
    const laid = this.state.conditions.get(id);
    if (this.isMarked(id) || (!laid && unlaid?.secret)) return true;
    const rule = (laid ?? unlaid)?.rule;
    return (
      rule?.kind === 'near' &&
      (this.hides(rule.scene.id) || (typeof rule.who !== 'string' && this.hides(rule.who.id)))
    );
  }

  spellName({ name, caster, namedFromSheet }: Pick<Cast, 'name' | 'caster' | 'namedFromSheet'>): string {
    if (!namedFromSheet) return name;
    if (this.hidesFigures(caster.id)) return 'a spell';
    return asName(namedFromSheet.map((word) => this.nameOf(word)).join(' ') || name);
  }

  /** A cast as it now stands, without the sides that the players do not know. */
  knownCast(id: string): CastRef | null {
    const sides = this.castsIn(id).filter(({ caster }) => !this.hides(caster.id));
    if (this.hidesEntry(id) || sides.length === 0) return null;
    const name = castName(sides.map((side) => ({ ...side, name: this.spellName(side) })));
    return { id, name, casters: this.withPublicNames(sides.map(({ caster }) => caster)) };
  }

  /** What the players call a thing now. */
  nameOf({ id, name }: Ref): string {
    let known = this.named.get(id);
    if (known === undefined) this.named.set(id, (known = this.nameFor(id)));
    return known ?? name;
  }

  withPublicNames<T>(value: T): T {
    return withNames(value, (each) => this.nameOf(each));
  }

  /** `null` if it goes by the name that it was given. */
  private nameFor(id: string): string | null {
    const spell = this.castOf(id);
    if (spell)
      return this.hidesSpell({ id, makerId: spell.caster.id }) ? 'an unseen spell' : this.spellName(spell);
    const trap = this.state.prepared.get(id);
    if (trap && this.hidesSpell({ id, makerId: trap.makerId })) return 'an unseen spell';
    if (this.state.conditions.has(id) && this.hidesCondition(id)) return 'a secret condition';
    return this.hides(id) ? 'something unseen' : (this.state.renames.get(id) ?? null);
  }

  private propOf(id: string): Pick<Prop, 'sceneId' | 'carrierId'> | undefined {
    return this.state.props.get(id) ?? this.state.removedProps.get(id);
  }

  private castOf(spellId: string): Cast | undefined {
    return castThatMade(this.castsIn(castIdOf(spellId)), spellId);
  }

  private castsIn(entryId: string): Cast[] {
    const fact = this.ledger.find(entryId)?.fact;
    return fact ? this.castsOf(fact) : [];
  }
}
