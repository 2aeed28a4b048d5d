/**
 * What one viewer knows now, or knew at one entry. It is read from `state.seen`, the record of what the
 * players have seen, and from the entries that the viewer was told.
 */
import { asName } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { ConditionRule, Target } from '#shared/model/spell';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { asSeen, type Entry } from '../fold/entry';
import { castsOf, type State } from '../systems';
import { castIdOf, castThatMade, type Cast, type RecordedCondition } from '../table/cast';
import type { Acquaintance, Seen, Sight } from '../table/seen';
import { isSecret } from '../table/state';
import { UNSEEN } from '../table/story';

/** The whole table, or the player of one character, who is also told of that character's secret casts. */
export type Viewer = { characterId: string } | 'table';

export const isToldTo = ({ onlyFor }: Entry, viewer: Viewer): boolean =>
  !onlyFor || (viewer !== 'table' && onlyFor.includes(viewer.characterId));

interface KnownSpell {
  name: string;
  effect: string;
  /** The label that the spell leaves on its targets. */
  label: string | null;
  /** `null` if the viewer did not see who made the spell. */
  maker: Ref | null;
  /** Whether the viewer knows the maker's figures, and so may know the spell's amounts. */
  inFull: boolean;
  /** Empty unless the viewer saw the spell cast and knows it `inFull`. No one sees a trap being laid. */
  conditions: RecordedCondition[];
}

const NOW = Number.MAX_SAFE_INTEGER;

export class Knowledge {
  readonly state: State;
  private readonly records: Seen[];

  /**
   * `place` is the index, among the live entries, of the entry that this knowledge is as of. With `offered`,
   * everything that is not hidden counts as known.
   */
  constructor(
    readonly ledger: ReadonlyCampaign,
    private readonly viewer: Viewer = 'table',
    private readonly place = NOW,
    private readonly offered = false,
  ) {
    this.state = ledger.state;
    this.records = this.recordsIn(this.state);
  }

  /** What the viewer knew just after an entry. Later play adds nothing to that, except a newly learned name. */
  at(entryId: string): Knowledge {
    return this.atPlace(this.ledger.indexOf(entryId));
  }

  atPlace(place: number): Knowledge {
    return new Knowledge(this.ledger, this.viewer, place);
  }

  /**
   * The knowledge for wording an offer. An offer shows whatever its spell involves, met or not, unless it is
   * hidden.
   */
  offering(): Knowledge {
    return new Knowledge(this.ledger, this.viewer, NOW, true);
  }

  isTold(entry: Entry): boolean {
    return isToldTo(entry, this.viewer);
  }

  isPlayerOf(characterId: string): boolean {
    return this.viewer !== 'table' && this.viewer.characterId === characterId;
  }

  /**
   * An entry, if the viewer was told it. A correction of an untold cast may have altered it since: then this
   * gives the version that the viewer saw.
   */
  told(entryId: string): Entry | undefined {
    const entry = this.ledger.live[this.ledger.indexOf(entryId)];
    if (!entry || !this.isTold(entry)) return undefined;
    return entry.pinned ? { ...asSeen(entry), onlyFor: entry.onlyFor } : entry;
  }

  /**
   * Whether this is the id of a live entry that the viewer was not told. A focus or a Magic Word has the id
   * of the entry that brought it, so its id can be asked too.
   */
  isUntold(entryId: string): boolean {
    return this.ledger.indexOf(entryId) >= 0 && !this.told(entryId);
  }

  /** The entry that this knowledge is as of. `undefined` for the present. */
  get entry(): Entry | undefined {
    return this.ledger.live[this.place];
  }

  /**
   * Whether this id or text is left out of `entry`. A migration marks what an older format hid from the
   * players.
   */
  isWithheld(part: string): boolean {
    const { after = [] } = this.entry ?? {};
    return after.some((event) => event.type === 'play.withheld' && event.parts.includes(part));
  }

  /** Everything that the viewer had seen as of the state `then`, each thing as it was last seen. */
  sights(then = this.state): Map<string, Sight> {
    const [table, own] = this.recordsIn(then);
    return own ? new Map([...(table?.sights ?? []), ...own.sights]) : (table?.sights ?? new Map());
  }

  /** Whether the viewer has ever met a thing, even one that is hidden now. */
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

  /**
   * A character, prop, scene or condition under the viewer's name for it, or `null` if the viewer does not
   * know it.
   */
  ref({ id, name }: Ref): Ref | null {
    return this.knows(id) ? { id, name: this.nameOf(id) ?? name } : null;
  }

  /** A target with no id is only typed text, which is known unless it is withheld. */
  knowsTarget({ id, name }: Target): boolean {
    return id === null ? !this.isWithheld(name) : this.knows(id);
  }

  /** A target or a holder under the viewer's name for it. An unknown one becomes "something unseen". */
  target({ id, name }: Target): Target {
    if (!this.knowsTarget({ id, name })) return { id: null, name: UNSEEN };
    return { id, name: id === null ? name : (this.nameOf(id) ?? name) };
  }

  /** A row of the rules, a focus or a Magic Word under its present name. */
  named({ id, name }: Ref, ifStruckOut = name): Ref {
    return { id, name: this.state.struckOut.has(id) ? ifStruckOut : (this.state.renames.get(id) ?? name) };
  }

  /** A name that was made from the caster's belief or Magic Words is as secret as the caster's figures. */
  spellName({ name, caster, namedFromSheet }: Pick<Cast, 'name' | 'caster' | 'namedFromSheet'>): string {
    if (!namedFromSheet) return name;
    if (!this.knowsFigures(caster.id)) return 'a spell';
    return asName(namedFromSheet.map((word) => this.named(word, 'a Magic Word').name).join(' ') || name);
  }

  /** What the viewer knows of a spell: `madeInSight`, with the name and Effect that were told when it fired. */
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

  /** A spell that the viewer saw cast, or a trap that the Director did not keep secret. */
  madeInSight(spellId: string): KnownSpell | null {
    const then = this.at(castIdOf(spellId));
    if (this.state.prepared.has(spellId)) return this.openTrap(spellId, then);
    const entry = this.told(castIdOf(spellId));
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

  /**
   * A condition of a spell that is known in full, or `null` if it is secret or watches a scene or a person
   * that the viewer does not know. The point that it watches is never given.
   */
  condition({ id, name, rule, secret }: RecordedCondition): { name: string; rule: ConditionRule } | null {
    const isNew = this.place === NOW && !this.state.conditions.has(id);
    if (isNew ? secret : !this.acquaintance(id)) return null;
    const wording = this.nameOf(id) ?? name;
    if (rule.kind !== 'near') return { name: wording, rule };
    const scene = this.offered && !this.hasMet(rule.scene.id) ? null : this.ref(rule.scene);
    const who = typeof rule.who === 'string' ? rule.who : this.ref(rule.who);
    if (!scene || !who) return null;
    return { name: wording, rule: { kind: 'near', scene, who, feet: rule.feet, point: { x: 0, y: 0 } } };
  }

  /** `then` is what the viewer knew when the trap was laid. Its maker may be a mere name, which has no figures. */
  private openTrap(spellId: string, then: Knowledge): KnownSpell | null {
    const trap = this.knows(spellId) && this.state.seen.table.sights.get(spellId)?.spell;
    if (!trap || !this.hasMet(spellId)) return null;
    const isByCharacter = this.state.characters.has(trap.maker.id);
    return {
      name: trap.name,
      effect: '',
      label: trap.onTargets?.label ?? null,
      maker: isByCharacter ? then.ref(trap.maker) : trap.maker,
      inFull: !isByCharacter || then.knowsFigures(trap.maker.id),
      conditions: [],
    };
  }

  /** What the whole table has seen, and then what this player alone has. */
  private recordsIn({ seen }: State): Seen[] {
    const own = this.viewer !== 'table' && seen.players.get(this.viewer.characterId);
    return own ? [seen.table, own] : [seen.table];
  }

  /** The stretch of the ledger that holds `place`, and in which the viewer knew a thing. */
  private acquaintance(id: string): Acquaintance | undefined {
    for (const { met } of this.records) {
      let stretch = met.get(id);
      while (stretch && stretch.from > this.place) stretch = stretch.earlier;
      if (stretch && this.place < stretch.until) return stretch;
    }
    return undefined;
  }
}
