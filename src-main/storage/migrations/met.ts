/** Version 3's record of what the players had met, and its rule for what they knew. It follows a fold, entry by entry. */
import type { Ref } from '#shared/model/basics';
import { castsOf, type Entry, type State } from './engine';

/** Someone's part in a spell, from the newest back. */
interface Encounter {
  entryId: string;
  spellId: string;
  makerId: string;
  wasEverOpen: boolean;
  earlier?: Encounter;
}

type Part = Pick<Encounter, 'spellId' | 'makerId'> & { id: string | null; acts?: boolean };
type Scene = NonNullable<ReturnType<State['scenes']['get']>>;

/** A spell's or a thing's id starts with that of the entry that made it. */
export const castIdOf = (spellId: string): string => spellId.split('.', 1)[0] ?? spellId;

const isInParty = (state: State, id: string): boolean => state.characters.get(id)?.npc === false;

function isHere({ characters }: State, id: string, scene: Scene | undefined): boolean {
  const { npc, retired } = characters.get(id) ?? {};
  return !retired && (!npc || !!scene?.roster.has(id) || !!scene?.places.has(id));
}

function partsIn({ id, fact }: Entry): Part[] {
  if (fact.type === 'spell.held' || fact.type === 'spell.recorded') {
    const { id: spellId, makerId } = fact.spell;
    return [{ id: ('holder' in fact ? fact.holder : fact.by).id, spellId, makerId }];
  }
  const sources = fact.type === 'cast.wellspring' ? fact.draws.map(({ source }) => source) : [];
  return castsOf(fact).flatMap(({ caster, targets, delay }) => {
    const part = { spellId: id, makerId: caster.id };
    const others = [...targets, ...sources, ...(delay ? [delay.holder] : [])];
    return [{ id: caster.id, acts: true, ...part }, ...others.map((each) => ({ id: each.id, ...part }))];
  });
}

/** Each thing that an entry may rename, under its name before. */
function editedIn({ fact, after = [] }: Entry): Ref[] {
  const bodies = after.flatMap((event) => (event.type === 'body.followed' ? event.source : []));
  if (fact.type === 'character.edited') return [fact.character, ...bodies];
  if (fact.type === 'token.edited') return [fact.token, ...bodies];
  if (fact.type === 'source.edited') return [fact.source];
  return fact.type === 'scene.renamed' ? [fact.scene] : bodies;
}

export const nameOf = ({ characters, props, removedProps, scenes }: State, id: string): string | undefined =>
  (characters.get(id) ?? props.get(id) ?? removedProps.get(id) ?? scenes.get(id))?.name;

export class Met {
  /** The entries that were made off stage, and have not been told. */
  readonly backstage = new Set<string>();
  /** The name that the players last knew, of whatever has been renamed backstage since. */
  readonly unseenRenames = new Map<string, string>();
  /** By their casts: the secret spells that were shown at their firing, each with the entry that showed it. */
  readonly revealed = new Map<string, string>();
  /** The entry after which each thing first stood on stage, or was revealed. */
  private readonly met = new Map<string, string>();
  private readonly encounters = new Map<string, Encounter>();

  /** Is called before an entry is folded. What it returns is called afterwards, and gives the renamed things' old names. */
  follow(state: State, entry: Entry): (played: Entry) => Ref[] {
    const edited = editedIn(entry).map(({ id }) => ({
      id,
      was: nameOf(state, id),
      wasSeen: this.wasSeen(state, id),
    }));
    return (played) => {
      if (entry.backstage) this.backstage.add(entry.id);
      const renamed = edited.filter(({ id, was }) => nameOf(state, id) !== was);
      for (const { id, was = '', wasSeen } of renamed) {
        if (!entry.backstage || isInParty(state, id)) this.unseenRenames.delete(id);
        else if (wasSeen && !this.unseenRenames.has(id)) this.unseenRenames.set(id, was);
      }
      if (!played.inert) this.fold(state, played);
      if (played.inert !== 'moot') this.noteEncounters(state, played);
      return renamed.map(({ id, was = '' }) => ({ id, name: was }));
    };
  }

  meet(ids: string[], entryId: string): void {
    for (const id of ids) {
      if (!this.met.has(id)) this.met.set(id, entryId);
      this.unseenRenames.delete(id);
    }
  }

  /** What the players see on stage for the first time, or under a new name. */
  newOnStage(state: State): Ref[] {
    const stage = state.secrets.has(state.stageId) ? undefined : state.scenes.get(state.stageId);
    if (!stage) return [];
    const people = [...state.characters.values()].filter(
      ({ id, npc, retired }) => !retired && !state.secrets.has(id) && (!npc || stage.places.has(id)),
    );
    const props = [...state.props.values()].filter(({ id, sceneId, carrierId, leftBy }) => {
      if (state.secrets.has(id) || !(carrierId ? isHere(state, carrierId, stage) : sceneId === stage.id))
        return false;
      const ownerId = carrierId ?? (stage.places.has(id) ? undefined : leftBy);
      return !ownerId || this.isMet(state, ownerId) || people.some((each) => each.id === ownerId);
    });
    return [stage, ...people, ...props]
      .filter(({ id }) => !this.met.has(id) || this.unseenRenames.has(id))
      .map(({ id, name }) => ({ id, name }));
  }

  /** What someone carries is known no sooner than they are. */
  knows(state: State, id: string): boolean {
    const carrierId = (state.props.get(id) ?? state.removedProps.get(id))?.carrierId;
    return this.isMet(state, id) && (!carrierId || this.knows(state, carrierId));
  }

  /** Whether an entry is kept from the players. */
  isKept({ secrets }: State, entryId: string): boolean {
    return secrets.has(entryId) || this.backstage.has(entryId);
  }

  /** The entry in which the players met something, judged by what is secret now. The party need no meeting, and have `''`. */
  meetingOf(state: State, id: string): string | undefined {
    if (state.secrets.has(id)) return undefined;
    if (isInParty(state, id)) return '';
    let encounter = this.encounters.get(id);
    while (encounter && !this.wasInTheOpen(state, encounter)) encounter = encounter.earlier;
    return this.met.get(id) ?? encounter?.entryId;
  }

  private isMet(state: State, id: string): boolean {
    return this.meetingOf(state, id) !== undefined;
  }

  private wasSeen(state: State, id: string): boolean {
    return this.met.has(id) || !!this.encounters.get(id)?.wasEverOpen || this.isMet(state, id);
  }

  private wasInTheOpen(state: State, { entryId, spellId, makerId }: Omit<Encounter, 'wasEverOpen'>): boolean {
    const castId = castIdOf(spellId);
    if (this.isKept(state, entryId)) return false;
    return (
      this.revealed.get(castId) === entryId || !(this.isKept(state, castId) || state.secrets.has(makerId))
    );
  }

  private fold(state: State, { id, fact, backstage }: Entry): void {
    const secrets = fact.type === 'cast.corrected' ? fact.secrets : fact.type === 'secret.set' ? [fact] : [];
    for (const each of secrets) if (each.secret) this.revealed.delete(each.id);
    if (fact.type === 'spell.recorded' && fact.reveal) this.revealed.set(castIdOf(fact.spell.id), id);
    if (fact.type === 'thing.revealed') this.meet([fact.thing.id], id);
    const isFallSeen = fact.type === 'marker.fell' && !backstage && !state.secrets.has(fact.marker.id);
    if (isFallSeen) this.unseenRenames.delete(fact.marker.id);
  }

  private isInScene(state: State, id: string): boolean {
    const scene = state.scenes.get(state.sceneId);
    const prop = state.props.get(id);
    const bearerId = prop?.carrierId ?? id;
    if (state.characters.has(bearerId)) return isHere(state, bearerId, scene);
    if (prop?.sceneId !== state.sceneId) return false;
    return !prop.leftBy || !!scene?.places.has(id) || this.isMet(state, prop.leftBy);
  }

  private noteEncounters(state: State, entry: Entry): void {
    for (const { id, spellId, makerId, acts } of partsIn(entry)) {
      if (id === null || isInParty(state, id) || !(acts || this.isInScene(state, id))) continue;
      const earlier = this.encounters.get(id);
      const encounter = { entryId: entry.id, spellId, makerId, earlier };
      const isOpen = this.wasInTheOpen(state, encounter);
      if (!this.met.has(id))
        this.encounters.set(id, { ...encounter, wasEverOpen: isOpen || !!earlier?.wasEverOpen });
      if (isOpen) this.unseenRenames.delete(id);
    }
  }
}
