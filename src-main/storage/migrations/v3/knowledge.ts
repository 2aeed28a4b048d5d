/** What version 3 let the players know when the file was left. It showed or hid every earlier entry by that. */
import { z } from 'zod';
import { comparable } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import { validate } from '#shared/validate';
import {
  castsOf,
  foldedWatching,
  isHousekeeping,
  isUnseen,
  occasionIn,
  WITH_PLAYERS,
  type Entry,
  type Folded,
  type State,
} from '../engine';
import { castIdOf, Met, nameOf } from '../met';
import { WithId, type OldEntry, type OldFact } from '../migration';

const Meeting = z.compile(z.looseObject({ things: z.array(WithId) }));
const Telling = z.compile(z.looseObject({ toldIds: z.array(z.string()).optional() }));

export const toldIdsOf = (fact: OldFact): string[] =>
  fact.type === 'scene.shown' || fact.type === 'play.told' ? (validate(Telling, fact).toldIds ?? []) : [];

const metIdsOf = (event: OldFact): string[] =>
  event.type === 'things.met' ? validate(Meeting, event).things.map(({ id }) => id) : [];

export class OldKnowledge {
  readonly ledger: Folded;
  readonly state: State;
  /** The entries that the present rules would not have told when they were made. */
  readonly unseenIds = new Set<string>();
  /** By entry: the things whose name the players' record changed in it, each under the name that the players then had. */
  readonly names = new Map<string, (Ref & { isTrue: boolean })[]>();
  /** The things, conditions and standing Alterations that the players did not know. */
  readonly unknownIds: Set<string>;
  private readonly met = new Met();
  /** All that ever bore each name, by the name as it is compared. */
  private readonly bearers = new Map<string, Set<string>>();

  /** `present` are the `recorded` entries, as the fold can read them. */
  constructor(recorded: Map<string, OldEntry>, present: Entry[]) {
    this.ledger = foldedWatching(present, WITH_PLAYERS, (state, entry) =>
      this.follow(state, entry, recorded.get(entry.id)),
    );
    this.state = this.ledger.state;
    const { characters, props, removedProps, scenes, secrets, conditions, seen } = this.state;
    const thingIds = [characters, props, removedProps, scenes].flatMap((things) => [...things.keys()]);
    for (const id of thingIds) this.noteBearer(id, nameOf(this.state, id));
    // A scene that was removed is only in the record.
    const hiddenIds = [...secrets].filter(
      (id) => conditions.has(id) || this.isStanding(id) || !!seen.table.sights.get(id)?.scene,
    );
    this.unknownIds = new Set([...thingIds.filter((id) => !this.knows(id)), ...hiddenIds]);
  }

  knows(id: string): boolean {
    return this.met.knows(this.state, id);
  }

  hasSecretFigures(id: string): boolean {
    return !!this.state.characters.get(id)?.secretFigures;
  }

  isOpen(entryId: string): boolean {
    const entry = this.ledger.find(entryId);
    const casts = entry ? castsOf(entry.fact) : [];
    const isCasterKnown = casts.length === 0 || casts.some(({ caster }) => this.knows(caster.id));
    return !this.met.isKept(this.state, entryId) && isCasterKnown;
  }

  /** Whether this entry's showing of a secret spell still held. */
  isShownBy(spellId: string, entryId: string): boolean {
    return this.met.revealed.get(castIdOf(spellId)) === entryId && this.isOpen(entryId);
  }

  /** Whether version 3 hid a typed name from the players: some hidden thing had that name, and nothing that they had met. */
  hidesTyped(name: string, entryId: string): boolean {
    const { ledger, state } = this;
    const typedAt = ledger.lastChangeOf(entryId);
    const bearers = [...(this.bearers.get(comparable(name)) ?? [])];
    const wasMet = (id: string): boolean => {
      const knownAs = this.met.unseenRenames.get(id) ?? nameOf(state, id) ?? '';
      const meeting = this.knows(id) ? this.met.meetingOf(state, id) : undefined;
      return (
        meeting !== undefined && ledger.indexOf(meeting) < typedAt && comparable(knownAs) === comparable(name)
      );
    };
    const isHidden = (id: string): boolean => !this.knows(id) || state.renames.has(id);
    return (
      !bearers.some(wasMet) && bearers.some((id) => ledger.indexOf(castIdOf(id)) < typedAt && isHidden(id))
    );
  }

  private isStanding(id: string): boolean {
    return this.state.standing.has(id) || this.ledger.find(castIdOf(id))?.fact.type === 'standing.added';
  }

  private noteBearer(id: string, name: string | undefined): void {
    const key = comparable(name ?? '');
    this.bearers.set(key, (this.bearers.get(key) ?? new Set<string>()).add(id));
  }

  private follow(state: State, entry: Entry, old: OldEntry | undefined): (played: Entry) => void {
    const { met } = this;
    const { id, fact } = entry;
    const isChore = isHousekeeping(entry) && fact.type !== 'character.savedSpell';
    if (isChore ? occasionIn(state, fact).onlyFor : isUnseen(state, fact)) this.unseenIds.add(id);
    if (fact.type === 'scene.added' || fact.type === 'scene.imported')
      this.noteBearer(fact.scene.id, fact.scene.name);
    const aliased = [...met.unseenRenames.keys()];
    const afterFold = met.follow(state, entry);

    return (played) => {
      const renamed = afterFold(played);
      for (const each of renamed) this.noteBearer(each.id, each.name);
      for (const each of old ? [old.fact, ...(old.after ?? [])] : []) {
        for (const toldId of toldIdsOf(each)) met.backstage.delete(toldId);
        met.meet(metIdsOf(each), id);
      }
      const renumbered = 'renumbered' in fact ? fact.renumbered : [];
      const changedIds = [...renamed, ...renumbered].map((each) => each.id);
      changedIds.push(...aliased.filter((each) => !met.unseenRenames.has(each)));
      const names = changedIds.map((each) => {
        const alias = met.unseenRenames.get(each);
        return { id: each, name: alias ?? nameOf(state, each) ?? '', isTrue: alias === undefined };
      });
      if (names.length > 0) this.names.set(id, names);
    };
  }
}
