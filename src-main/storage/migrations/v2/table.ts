/** The parts of the table that version 2's corrections changed by hand, and how they changed them. */
import type { Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { Magician } from '../../../campaign/systems/normality/state';
import type { Caster, Source } from '../../../campaign/systems/wellspring/state';
import type { Character, Spell } from '../../../campaign/table/state';
import type { State } from '../engine';

export type { Character, Spell };

const lacking = ({ name }: Ref): never => refuse(`“${name}” does not exist.`);

export const characterOf = (state: State, which: Ref): Character =>
  state.characters.get(which.id) ?? lacking(which);

export const spellOf = (state: State, which: Ref): Spell =>
  state.past.get(which.id) ?? state.spells.get(which.id) ?? lacking(which);

export const sourcesOf = (state: State): Source[] =>
  [...state.props.values()].filter((prop): prop is Source => prop.role === 'source');

export function sourceOf(state: State, which: Ref): Source {
  const prop = state.props.get(which.id);
  return prop?.role === 'source' ? (prop as Source) : lacking(which);
}

export const casterOf = (state: State, { id }: Ref): Caster =>
  state.casters.get(id) ?? { thaums: 0, slippage: [], hindrances: [], timesCast: new Map() };

export function changeCaster(state: State, which: Ref, change: Partial<Caster>): void {
  const { id, name, wellspring } = characterOf(state, which);
  if ((change.thaums ?? 0) > (wellspring?.maximum ?? 0))
    refuse(`It gives ${name} more Thaums than their Wellspring holds.`);
  state.casters.set(id, { ...casterOf(state, which), ...change });
}

export function magicianOf(state: State, which: Ref): Magician {
  const magician = state.magicians.get(characterOf(state, which).id) ?? {
    foci: new Map(),
    magicWords: new Map(),
    lingering: { amount: 0, cause: null },
    beliefCauses: new Map(),
    cleansedOn: null,
  };
  state.magicians.set(which.id, magician);
  return magician;
}

export function storeSpell(state: State, spell: Spell): void {
  const isLive = spell.status === 'waiting' || spell.status === 'active';
  (isLive ? state.past : state.spells).delete(spell.id);
  if (isLive) state.spells.set(spell.id, spell);
  else if (spell.delay || spell.status === 'dispelled') state.past.set(spell.id, spell);
}
