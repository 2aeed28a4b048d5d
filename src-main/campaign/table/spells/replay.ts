/** Later play on a spell whose cast has been corrected. */
import type { SpellRef } from '../cast';
import type { Spell, TableState } from '../state';
import { spellRef } from './record';

/**
 * A reference to the spell as it now is. The recorded object is reused if it is still right, which tells the
 * replay that nothing changed.
 */
export const presentRef = (recorded: SpellRef, spell: Spell): SpellRef =>
  recorded.name === spell.name && recorded.makerId === spell.maker.id ? recorded : spellRef(spell);

/** A fact about a spell, under the spell's present name and maker. It is moot if there is no such spell. */
export function onSpell<F extends { spell: SpellRef }>(fact: F, found: Spell | undefined): F | null {
  if (!found) return null;
  const spell = presentRef(fact.spell, found);
  return spell === fact.spell ? fact : { ...fact, spell };
}

export function whileWaiting<F extends { spell: SpellRef }>(state: TableState, fact: F): F | null {
  const spell = state.spells.get(fact.spell.id);
  return spell?.status === 'waiting' ? onSpell(fact, spell) : null;
}
