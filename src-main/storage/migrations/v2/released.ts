/** The table as version 2 showed it: each cast as it was first recorded, and each correction folded in its own place. */
import type { Holder } from '#shared/model/spell';
import type { NewSpell } from '../../../campaign/table/cast';
import { castsOf, foldDispel, foldedInPlace, foldSpell, type Entry, type State } from '../engine';
import type { OldRevision } from './corrections';
import {
  casterOf,
  changeCaster,
  characterOf,
  magicianOf,
  sourceOf,
  spellOf,
  storeSpell,
  type Spell,
} from './table';

type Old<T extends OldRevision['type']> = Extract<OldRevision, { type: T }>;

/** `failing` are the spells that were dispelled, and whose casts were then corrected to a failure. */
interface Table {
  state: State;
  failing: Set<string>;
}

/** The sides of a cast, by the ids of their spells. */
const bySpellId = <T extends { spellId?: string }>(castId: string, sides: T[]): Map<string, T> =>
  new Map(
    sides.map((side, index) => [side.spellId ?? (sides.length > 1 ? `${castId}.${index}` : castId), side]),
  );

const begun = (spell: Spell, began: number): Spell => ({
  ...spell,
  began,
  primed: true,
  status: spell.seconds === 0 ? 'spent' : 'active',
  until: spell.seconds === null ? null : began + spell.seconds,
});

function revive({ state, failing }: Table, spell: Spell): void {
  const status = failing.has(spell.id) ? 'failed' : spell.began === null ? 'waiting' : 'active';
  storeSpell(state, { ...spell, status });
}

/** A spell made afresh at the time of its cast, with what play had done to it since. */
function remake(
  { state, failing }: Table,
  id: string,
  made: NewSpell | null,
  holder: Holder | null,
  clock: number,
): void {
  const old = state.spells.get(id) ?? state.past.get(id);
  if (old?.status === 'dispelled' && !made?.works) return void failing.add(id);
  failing.delete(id);
  state.spells.delete(id);
  state.past.delete(id);
  foldSpell({ ...state, clock }, id, made);
  const fresh = state.spells.get(id);
  if (!fresh?.delay) state.firings.delete(id);
  if (!old || old.status === 'failed' || !fresh) return;
  const delay = fresh.delay && { ...fresh.delay, holder: holder ?? fresh.delay.holder };
  let spell: Spell = { ...fresh, delay, primed: fresh.primed || old.primed };
  if (delay && old.delay && old.began !== null)
    spell = { ...begun(spell, old.began), targets: fresh.targets.length > 0 ? fresh.targets : old.targets };
  storeSpell(state, old.status === 'dispelled' ? { ...spell, status: old.status } : spell);
}

function setNote(
  state: State,
  character: { id: string; name: string },
  castId: string,
  noted: boolean,
): void {
  const others = casterOf(state, character).slippage.filter((cause) => cause !== castId);
  changeCaster(state, character, { slippage: noted ? [...others, castId] : others });
}

function correctWellspring(state: State, { cast, charges, harm, notes }: Old<'wellspring.corrected'>): void {
  for (const { store, thaums, refillsAt } of charges) {
    if (state.characters.has(store.id))
      changeCaster(state, store, { thaums: casterOf(state, store).thaums - thaums });
    else Object.assign(sourceOf(state, store), { left: sourceOf(state, store).left - thaums, refillsAt });
  }
  for (const { character: which, wounds } of harm) {
    const character = characterOf(state, which);
    character.harm = character.harm.filter(({ cause }) => cause !== cast.id);
    for (const { marks, note } of wounds)
      character.harm.push(
        ...marks.map((mark) => ({ ...mark, id: '', cause: cast.id, note, worth: mark.level })),
      );
  }
  for (const { character, noted } of notes) setNote(state, character, cast.id, noted);
}

function correctNormality(table: Table, old: Old<'normality.corrected'>, version: Entry['fact']): void {
  const { state } = table;
  const sides = version.type === 'cast.normality' ? version.sides : [];
  const byId = bySpellId(old.cast.id, sides);
  for (const { id, due } of old.sanRolls) {
    const side = byId.get(id);
    if (due && side) state.sanRolls.set(id, { id, character: side.caster, words: side.words });
    else state.sanRolls.delete(id);
  }
  for (const { spell, revives } of old.withdrawn) if (revives) revive(table, spellOf(state, spell));
  for (const [id, side] of byId) if (old.dispelIds.includes(id)) foldDispel(state, side, old.clock);
  for (const { character: which, belief, held } of old.beliefs) {
    const character = characterOf(state, which);
    const others = character.normality?.beliefs.filter((each) => each !== belief) ?? [];
    character.normality &&= { ...character.normality, beliefs: held ? [...others, belief] : others };
    if (!held) continue;
    const magician = magicianOf(state, which);
    magician.beliefCauses = new Map(magician.beliefCauses).set(belief, old.cast.id);
  }
}

function reverse(table: Table, old: Old<'wellspring.reversed' | 'normality.reversed'>): void {
  const { state } = table;
  const { cast, ended, revived } = old;
  for (const id of state.firings.keys()) if (id.split('.')[0] === cast.id) state.firings.delete(id);
  for (const character of state.characters.values())
    character.harm = character.harm.filter(({ cause }) => cause !== cast.id);
  for (const spell of ended) storeSpell(state, { ...spellOf(state, spell), status: 'cancelled' });
  for (const spell of revived) revive(table, spellOf(state, spell));
  if (old.type === 'normality.reversed') return old.sanRollIds.forEach((id) => state.sanRolls.delete(id));
  for (const character of cast.casters) {
    changeCaster(state, character, { thaums: casterOf(state, character).thaums + old.thaums });
    setNote(state, character, cast.id, false);
  }
  for (const { source: which, thaums } of old.sources) {
    const source = sourceOf(state, which);
    source.left += thaums;
    if (source.left >= source.full) source.refillsAt = null;
  }
}

function foldOld(table: Table, old: OldRevision, { fact }: Entry): void {
  const { state } = table;
  if ('lingering' in old)
    for (const { character, to } of old.lingering) magicianOf(state, character).lingering = to;
  if ('givenBack' in old) return reverse(table, old);
  if (fact.type !== 'cast.corrected') return;
  const casts = bySpellId(old.cast.id, castsOf(fact.version));
  for (const { id, holder } of old.remade) remake(table, id, casts.get(id)?.spell ?? null, holder, old.clock);
  if (old.type === 'wellspring.corrected') correctWellspring(state, old);
  else correctNormality(table, old, fact.version);
}

/** `revisions` are the old facts, by their entries' ids. A ledger that version 2 would have refused is refused. */
export function releasedState(entries: Entry[], revisions: ReadonlyMap<string, OldRevision>): State {
  const failing = new Set<string>();
  return foldedInPlace(entries, (id) => {
    const old = revisions.get(id);
    return old && ((state, entry) => foldOld({ state, failing }, old, entry));
  });
}
