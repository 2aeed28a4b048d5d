/** What one viewer knew at one entry, or knows now. It reads the record of what they have seen, and their told entries. */
import { asName } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { ConditionRule, Target } from '#shared/model/spell';
import type { ReadonlyCampaign } from '../campaign-ledger';
import { asSeen, type Entry } from '../entry';
import { castsOf, type State } from '../systems';
import { castIdOf, castThatMade, type Cast, type RecordedCondition } from '../table/cast';
import type { Acquaintance, Seen, Sight } from '../table/seen';
import { isSecret } from '../table/state';
import { UNSEEN } from '../table/story';

/** The whole table, or the player of one character, who is also told of that character's secret casts. */
export type Viewer = { characterId: string } | 'table';

export const isToldTo = ({ onlyFor }: Entry, viewer: Viewer): boolean =>
  !onlyFor || (viewer !== 'table' && onlyFor.includes(viewer.characterId));

export interface KnownSpell {
  name: string;
  effect: string;
  /** What it leaves on its targets. */
  label: string | null;
  /** `null` if they did not see who made it. */
  maker: Ref | null;
  /** Whether its maker's figures are known too, and with them its amounts. */
  inFull: boolean;
  /** Those of a spell that they saw cast in full. A trap was laid out of their sight, even one that they know of. */
  conditions: RecordedCondition[];
}

const NOW = Number.MAX_SAFE_INTEGER;

export class Knowledge {
  readonly state: State;
  private readonly records: Seen[];

  /** `place` is that of the entry in question. What is `offered` counts as met, unless it is hidden. */
  constructor(
    readonly ledger: ReadonlyCampaign,
    private readonly viewer: Viewer = 'table',
    private readonly place = NOW,
    private readonly offered = false,
  ) {
    this.state = ledger.state;
    this.records = this.recordsIn(this.state);
  }

  /** What they knew just after an entry. Later play adds nothing to it, but for the names that they learn. */
  at(entryId: string): Knowledge {
    return this.atPlace(this.ledger.indexOf(entryId));
  }

  atPlace(place: number): Knowledge {
    return new Knowledge(this.ledger, this.viewer, place);
  }

  /** For an offer, which shows them all that its spell involves. */
  offering(): Knowledge {
    return new Knowledge(this.ledger, this.viewer, NOW, true);
  }

  isTold(entry: Entry): boolean {
    return isToldTo(entry, this.viewer);
  }

  isPlayerOf(characterId: string): boolean {
    return this.viewer !== 'table' && this.viewer.characterId === characterId;
  }

  /** An entry that they were told, as they have it. */
  told(entryId: string): Entry | undefined {
    const entry = this.ledger.live[this.ledger.indexOf(entryId)];
    if (!entry || !this.isTold(entry)) return undefined;
    return entry.pinned ? { ...asSeen(entry), onlyFor: entry.onlyFor } : entry;
  }

  /** Whether an entry is on record that they were not told. What it brought has its id. */
  isUntold(entryId: string): boolean {
    return this.ledger.indexOf(entryId) >= 0 && !this.told(entryId);
  }

  /** The entry in question, unless that is the present. */
  get entry(): Entry | undefined {
    return this.ledger.live[this.place];
  }

  /** Whether a migration keeps this id or text out of the entry in question. */
  isWithheld(part: string): boolean {
    const { after = [] } = this.entry ?? {};
    return after.some((event) => event.type === 'play.withheld' && event.parts.includes(part));
  }

  /** All that they have seen by some table, each thing as they last saw it. */
  sights(then = this.state): Map<string, Sight> {
    const [table, own] = this.recordsIn(then);
    return own ? new Map([...(table?.sights ?? []), ...own.sights]) : (table?.sights ?? new Map());
  }

  /** Whether they have ever met it, though it may be hidden now. */
  hasMet(id: string): boolean {
    return this.records.some(({ met }) => met.has(id));
  }

  knows(id: string): boolean {
    return this.offered ? !isSecret(this.state, id) : !!this.acquaintance(id) && !this.isWithheld(id);
  }

  knowsFigures(characterId: string): boolean {
    if (!this.offered) return !!this.acquaintance(characterId)?.hasFigures;
    return this.knows(characterId) && this.state.characters.get(characterId)?.secretFigures === false;
  }

  isInParty(characterId: string): boolean {
    return !!this.acquaintance(characterId)?.isInParty;
  }

  nameOf(id: string): string | undefined {
    return this.records.find(({ names }) => names.has(id))?.names.get(id);
  }

  /** A character, a prop, a scene or a condition by their name for it, or `null` if they do not know it. */
  ref({ id, name }: Ref): Ref | null {
    return this.knows(id) ? { id, name: this.nameOf(id) ?? name } : null;
  }

  /** A target, a holder or the like. One that was only typed is only text. */
  target({ id, name }: Target): Target {
    const known = id === null ? !this.isWithheld(name) && { id, name } : this.ref({ id, name });
    return known || { id: null, name: UNSEEN };
  }

  /** A row of the rules, a focus or a Magic Word under its present name. */
  named({ id, name }: Ref, ifStruckOut = name): Ref {
    return { id, name: this.state.struckOut.has(id) ? ifStruckOut : (this.state.renames.get(id) ?? name) };
  }

  /** A spell that goes by its caster's belief or Magic Words is as secret as their figures. */
  spellName({ name, caster, namedFromSheet }: Pick<Cast, 'name' | 'caster' | 'namedFromSheet'>): string {
    if (!namedFromSheet) return name;
    if (!this.knowsFigures(caster.id)) return 'a spell';
    return asName(namedFromSheet.map((word) => this.named(word, 'a Magic Word').name).join(' ') || name);
  }

  /** What they saw of its making, with the name and Effect that they were told at its firing. */
  spell(spellId: string): KnownSpell | null {
    const made = this.madeInSight(spellId);
    const { firings, table } = this.state.seen;
    const shownAt = firings.get(spellId) ?? Infinity;
    const spell = shownAt <= this.place && table.sights.get(spellId)?.spell;
    if (!spell) return made;
    const firing = this.atPlace(shownAt);
    const name = made?.name ?? (firing.isWithheld(spell.name) ? 'a spell' : spell.name);
    const effect = made?.effect || (firing.isWithheld(spell.effect) ? '' : spell.effect);
    return { label: null, maker: null, inFull: false, conditions: [], ...made, name, effect };
  }

  /** A spell that they saw cast, or a trap that the Director left open. */
  madeInSight(spellId: string): KnownSpell | null {
    const entry = this.told(castIdOf(spellId));
    const then = this.at(castIdOf(spellId));
    if (this.state.prepared.has(spellId)) {
      const trap = this.knows(spellId) && this.records[0]?.sights.get(spellId)?.spell;
      if (!trap || !this.hasMet(spellId)) return null;
      const hasMaker = this.state.characters.has(trap.maker.id);
      return {
        name: trap.name,
        effect: '',
        label: trap.onTargets?.label ?? null,
        maker: hasMaker ? then.ref(trap.maker) : trap.maker,
        inFull: !hasMaker || then.knowsFigures(trap.maker.id),
        conditions: [],
      };
    }
    const cast = entry && castThatMade(castsOf(entry.fact), spellId);
    const maker = cast && then.ref(cast.caster);
    if (!cast || !maker) return null;
    const inFull = then.knowsFigures(maker.id);
    return {
      name: then.spellName(cast),
      effect: inFull ? cast.effect : '',
      label: cast.onTargets?.label ?? null,
      maker,
      inFull,
      conditions: (inFull && cast.delay?.conditions) || [],
    };
  }

  /** A condition of a spell that is known in full. One that watches something unknown would give that away. */
  condition({ id, name, rule, secret }: RecordedCondition): { name: string; rule: ConditionRule } | null {
    const isNew = this.place === NOW && !this.state.conditions.has(id);
    if (isNew ? secret : !this.acquaintance(id)) return null;
    const wording = this.nameOf(id) ?? name;
    if (rule.kind !== 'near') return { name: wording, rule };
    const scene = this.offered && !this.hasMet(rule.scene.id) ? null : this.ref(rule.scene);
    const who = typeof rule.who === 'string' ? rule.who : this.ref(rule.who);
    return (
      scene &&
      who && { name: wording, rule: { kind: 'near', scene, who, feet: rule.feet, point: { x: 0, y: 0 } } }
    );
  }

  /** The table's first. */
  private recordsIn({ seen }: State): Seen[] {
    const own = this.viewer !== 'table' && seen.players.get(this.viewer.characterId);
    return own ? [seen.table, own] : [seen.table];
  }

  private acquaintance(id: string): Acquaintance | undefined {
    for (const { met } of this.records) {
      let stretch = met.get(id);
      while (stretch && stretch.from > this.place) stretch = stretch.earlier;
      if (stretch && this.place < stretch.until) return stretch;
    }
    return undefined;
  }
}
