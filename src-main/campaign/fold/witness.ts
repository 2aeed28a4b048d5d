/** What a told entry shows the players. This is the only way by which anything gets into their record. */
import { dequal } from 'dequal';
import { asSeen, behaviourOf, type Entry, type Pin } from './entry';
import type { AnyFact } from '../ledger/entry';
import { ALL_SYSTEMS, type State } from '../systems';
import { castIdOf } from '../table/cast';
import { freeColour } from '../table/characters/look';
import { fightAsSeen } from '../table/fights/order';
import { bodyName, learnName } from '../table/names';
import { isInView, unnoticed } from '../table/scenes/in-view';
import { findThing, isInScene, propIdsAt } from '../table/scenes/places';
import {
  aliasOf,
  allViewers,
  forget,
  isKnown,
  isKnownIn,
  isPresent,
  nothingSeen,
  type Seen,
  type Sight,
} from '../table/seen';
import { isSecret, sceneOf, stageOf, type Character, type Scene, type Spell } from '../table/state';

const NONE: never[] = [];

/** One viewer's look at the table, just after one entry. Each `at…` method copies what it looks at into their record. */
class Viewing {
  private readonly place: number;
  private readonly stage: Scene | undefined;
  private readonly isTable: boolean;

  constructor(
    private readonly state: State,
    private readonly entry: Entry,
    private readonly seen: Seen,
  ) {
    this.place = state.seen.place;
    this.stage = stageOf(state);
    this.isTable = seen === state.seen.table;
  }

  atEntry(): void {
    const { fact, inert, after = NONE } = asSeen(this.entry);
    if (this.isTable) this.atStage();
    if (inert !== 'moot') this.atFact(fact);
    for (const event of after) this.atFact(event);
    if (this.isTable) this.atFight();
  }

  private atFact(fact: AnyFact): void {
    const { state, entry } = this;
    const behaviour = behaviourOf(fact);
    const subjects = behaviour.subjects?.(fact, state) ?? NONE;
    const { showsOnly } = behaviour;
    if (showsOnly) return this.amend(subjects, (character) => showsOnly(fact, character));
    const involved = behaviour.involves?.(fact, entry.id, state) ?? NONE;
    // An entry whose doers are all hidden is told only if the Director chose Tell, which gives away their names.
    const isUnmasked = subjects.length > 0 && subjects.every((id) => isSecret(state, id));
    for (const id of involved) {
      if (id === null) continue;
      if (isUnmasked && subjects.includes(id)) this.hearOf(id);
      else this.at(id, true, subjects.includes(id));
    }
    for (const id of subjects) if (!involved.includes(id)) this.at(id, false);
    for (const id of behaviour.changes?.(fact) ?? NONE) this.at(id, false);
  }

  /** Changes part of how some characters were last seen, and shows no more of them. */
  private amend(ids: string[], change: (seen: Character) => Partial<Character>): void {
    for (const { sights } of this.isTable ? allViewers(this.state) : [this.seen]) {
      for (const sight of ids.flatMap((id) => sights.get(id) ?? [])) {
        const { id, character } = sight;
        if (character) sights.set(id, { ...sight, character: { ...character, ...change(character) } });
      }
    }
  }

  /** A thing that `isInvolved` in the entry becomes known by it. One that `acts` is seen even from outside the scene. */
  private at(id: string, isInvolved: boolean, acts = false): void {
    const { characters, props, removedProps, spells, past, conditions, standing, scenes, secrets } =
      this.state;
    const character = characters.get(id);
    // The party are always in sight, and most of play is theirs.
    if (character?.npc === false && !secrets.has(id)) return this.atPartyMember(character);
    const marker = character ?? props.get(id) ?? removedProps.get(id);
    if (marker) return this.atMarker(marker.id, isInvolved, acts);
    if (scenes.has(id)) return this.atPicture(id);
    if (conditions.has(id) || standing.has(id)) return this.atText(id, isInvolved);
    this.atSpell(id, spells.get(id) ?? past.get(id), isInvolved);
  }

  private atPartyMember(character: Character): void {
    const { id, retired } = character;
    const wasPresent = isPresent(this.state, id);
    character.colour ??= freeColour(this.state);
    this.meet(id, character);
    this.keep(this.sightOf(id, character, retired ? undefined : this.stage));
    if (!wasPresent) this.atCarried(id);
  }

  private atMarker(id: string, isInvolved: boolean, acts: boolean): void {
    const { state, stage } = this;
    if (isSecret(state, id)) return this.loseSightOf(id);
    const wasPresent = isPresent(state, id);
    const isOnView = !!stage && isInView(state, stage, id);
    const otherScene = !isOnView && isInvolved && isInScene(state, id) ? sceneOf(state) : undefined;
    const isSeen = wasPresent || otherScene || acts || (isOnView && (isInvolved || !this.entry.curtained));
    if (!isSeen) return isInvolved ? this.hearOf(id) : undefined;

    const character = state.characters.get(id);
    if (character || !wasPresent) this.meet(id, character);
    this.keep(this.sightOf(id, character, isOnView ? stage : otherScene));
    if (character && !wasPresent) this.atCarried(id);
  }

  /** Someone who comes on stage brings what they carry. */
  private atCarried(carrierId: string): void {
    if (!isPresent(this.state, carrierId)) return;
    for (const id of propIdsAt(this.state, carrierId)) this.at(id, false);
  }

  private sightOf(id: string, character: Character | undefined, scene: Scene | undefined): Sight {
    const { state, place } = this;
    const sceneId = scene?.id;
    const at = scene?.places.get(id);
    const isFallen = state.fallen.has(id);
    if (character) {
      const parts = ALL_SYSTEMS.map((system) => system.character.sight(state, character));
      return { id, place, sceneId, at, isFallen, character: { ...character }, parts };
    }
    const prop = state.props.get(id);
    const typed = scene?.distances.get(id);
    return {
      id,
      place,
      sceneId,
      at,
      isFallen,
      prop: prop && { ...prop },
      distances: typed && new Map(typed),
    };
  }

  /** A spell is known from the entry that makes it, if its maker is. */
  private atSpell(id: string, spell: Spell | undefined, isInvolved: boolean): void {
    const { state, entry, place } = this;
    const isCopy = !!state.prepared.get(id)?.originalId;
    const { fact } = asSeen(entry);
    const isFiringTold =
      this.isTable && fact.type === 'spell.recorded' && fact.reveal && fact.spell.id === id;
    if (isFiringTold) state.seen.firings.set(id, place);
    if (isCopy && state.secrets.has(id) && isKnown(state, id)) forget(state, id);
    const isMade = isInvolved && castIdOf(id) === entry.id && !!spell;
    const isShown = isMade && (state.prepared.has(id) || this.knowsNow(spell.maker.id));
    if (isShown || (isCopy && this.isUnhidden(id))) this.meet(id);

    const sight = { id, place, spell };
    if (isKnownIn(this.seen, id) || isFiringTold) this.keep(sight);
    // A player also sees what happens in the open to a spell that they alone know.
    for (const own of this.isTable ? state.seen.players.values() : NONE)
      if (isKnownIn(own, id)) this.keep(sight, own);
  }

  private atCopiedTrap(id: string): void {
    this.meet(id);
    this.at(id, false);
  }

  /** A condition or a standing Alteration is only words, so the players' record forgets one that is hidden. */
  private atText(id: string, isInvolved: boolean): void {
    const { state, entry } = this;
    if (state.secrets.has(id)) return forget(state, id);
    const spellId = state.conditions.get(id)?.spellId;
    // A shared condition was worded for its first spell, which may be secret, so only that spell's cast shows it.
    const isWordingOpen =
      spellId === undefined || (castIdOf(spellId) === entry.id && this.knowsInFull(spellId));
    if (this.isUnhidden(id) || (isInvolved && isWordingOpen)) this.meet(id);
  }

  /** A scene that comes on stage is seen afresh, with all that is in view. What the curtain hid is seen once that is up. */
  private atStage(): void {
    const { state, stage, entry, place } = this;
    const { seen } = state;
    const isNew = stage?.id !== seen.stageId;
    const isUnveiled = seen.isCurtained && !entry.curtained;
    seen.stageId = stage?.id;
    seen.isCurtained = !!entry.curtained;
    if (!stage) return;
    if (isNew) {
      this.meet(stage.id);
      this.keep({ id: stage.id, place, scene: { image: stage.image, scale: stage.scale, fight: null } });
      for (const [id, { originalId, sceneId }] of state.prepared)
        if (originalId && sceneId === stage.id && !state.secrets.has(id)) this.atCopiedTrap(id);
    }
    if (isNew || isUnveiled) for (const id of unnoticed(state, stage)) this.at(id, false);
  }

  /** A new picture may move every marker. */
  private atPicture(sceneId: string): void {
    const { state, stage, seen } = this;
    const sight = seen.sights.get(sceneId);
    if (sceneId !== stage?.id || !sight?.scene) return;
    if (dequal([sight.scene.image, sight.scene.scale], [stage.image, stage.scale])) return;
    this.keep({ ...sight, scene: { ...sight.scene, image: stage.image, scale: stage.scale } });
    for (const id of stage.places.keys()) if (isPresent(state, id)) this.at(id, false);
  }

  private atFight(): void {
    const { state, stage, seen } = this;
    const sight = stage && seen.sights.get(stage.id);
    if (!stage || !sight?.scene || (!stage.fight && !sight.scene.fight)) return;
    const fight = fightAsSeen(state, stage, sight.scene.fight);
    seen.sights.set(stage.id, { ...sight, scene: { ...sight.scene, fight } });
  }

  /** Whether this very entry stops hiding it. */
  private isUnhidden(id: string): boolean {
    const { id: entryId, fact } = this.entry;
    return !!behaviourOf(fact)
      .secrets?.(fact, entryId)
      .some((each) => each.id === id && !each.secret);
  }

  /** Whether the maker of a spell is neither hidden nor has secret figures. */
  private knowsInFull(spellId: string): boolean {
    const { spells, past, characters } = this.state;
    const maker = characters.get((spells.get(spellId) ?? past.get(spellId))?.maker.id ?? '');
    return !!maker && !maker.secretFigures && !isSecret(this.state, maker.id);
  }

  private knowsNow(id: string): boolean {
    return isKnown(this.state, id) || this.seen.met.get(id)?.from === this.place || isKnownIn(this.seen, id);
  }

  /** Notes that the viewer knows a thing from this entry `until` some place, and by which name. */
  private meet(id: string, character?: Character, until = Infinity): void {
    const { state, seen, place } = this;
    const isInParty = character?.npc === false;
    const hasFigures = until === Infinity && character?.secretFigures === false;
    const last = seen.met.get(id);
    const isSame = last?.until === until && last.hasFigures === hasFigures && last.isInParty === isInParty;
    if (!isSame) seen.met.set(id, { from: place, until, hasFigures, isInParty, earlier: last });

    const name = seen.names.get(id);
    if (name === undefined) this.name(id);
    else if (isInParty && name !== character.name) learnName(state, character);
  }

  /** A body and a copy go by the name that the players have for their original. */
  private name(id: string): void {
    const { state, seen } = this;
    const { props, removedProps } = state;
    const prop = props.get(id);
    const thing = findThing(state, id) ?? removedProps.get(id);
    if (!thing) return;
    const owner = state.seen.table.names.get(prop?.bodyOf ?? '');
    const original = props.get(prop?.copyOf ?? '');
    const alias = original?.name === thing.name ? aliasOf(state, original) : null;
    seen.names.set(id, owner === undefined ? (alias ?? thing.name) : bodyName(owner));
  }

  /** The players have the thing's name in this entry, and no more. */
  private hearOf(id: string): void {
    if (!isKnown(this.state, id)) this.meet(id, undefined, this.place + 1);
  }

  /** A thing that is hidden is no longer known, but what the players saw of it before stays. */
  private loseSightOf(id: string): void {
    for (const { met } of this.isTable ? allViewers(this.state) : [this.seen]) {
      const last = met.get(id);
      if (last?.until === Infinity) met.set(id, { ...last, until: this.place });
    }
  }

  /** Records a sight, or the one that is pinned in its place. What the whole table sees replaces what one player saw. */
  private keep(fresh: Sight, seen = this.seen): void {
    const { state, entry } = this;
    const { id } = fresh;
    const sight = entry.pinned?.sights.findLast((each) => each.id === id) ?? fresh;
    state.seen.latest.push(sight);
    if (seen === state.seen.table) for (const own of state.seen.players.values()) own.sights.delete(id);
    seen.sights.set(id, sight);
  }
}

function seenBy({ seen }: State, characterId: string): Seen {
  const own = seen.players.get(characterId) ?? nothingSeen();
  seen.players.set(characterId, own);
  return own;
}

/** Shows an entry that has just been folded, with all its events, to those who are told of it. */
export function witness(state: State, entry: Entry): void {
  state.seen.latest = [];
  if (!entry.onlyFor) new Viewing(state, entry, state.seen.table).atEntry();
  for (const id of entry.onlyFor ?? NONE) new Viewing(state, entry, seenBy(state, id)).atEntry();
  behaviourOf(entry.fact).onceSeen?.(state, entry.fact);
  for (const event of entry.after ?? NONE) behaviourOf(event).onceSeen?.(state, event);
}

export const pin = ({ seen }: State, entry: Entry): Pin => ({ entry, sights: seen.latest });
