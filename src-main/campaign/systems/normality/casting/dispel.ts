/** What countermagic does to the spell that it meets. `id` is the countermagic's own. */
import { dayOf } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import { anySpellOf, revivedStatus, spellOf, storeSpell } from '../../../table/spells/record';
import type { TableState } from '../../../table/state';
import { works, type CastSide } from './record';

export function foldDispel(state: TableState, side: CastSide, id: string, clock = state.clock): void {
  if (!side.dispel || !state.spells.has(anySpellOf(state, side.dispel).id)) return;
  const spell = spellOf(state, side.dispel);
  const text = works(side) ? `Dispelled by ${side.caster.name}` : `${side.caster.name} failed to dispel it`;
  storeSpell(state, {
    ...spell,
    status: works(side) ? 'dispelled' : spell.status,
    dispelTries: [...spell.dispelTries, { characterId: side.caster.id, day: dayOf(clock), cause: id }],
    history: [...spell.history, { clock, text, cause: id }],
  });
}

export function unfoldDispel(state: TableState, which: Ref, id: string, revives: boolean): void {
  const spell = anySpellOf(state, which);
  storeSpell(state, {
    ...spell,
    status: revives ? revivedStatus(spell) : spell.status,
    dispelTries: spell.dispelTries.filter(({ cause }) => cause !== id),
    history: spell.history.filter(({ cause }) => cause !== id),
  });
}
