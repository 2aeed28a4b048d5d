/** The drafts that hold the cast panel's spells. Setting a spell aside moves its draft to another name. */
import type { Draft } from '#shared/model/systems';
import type { TypedDice } from './table-dice.svelte';

export type Whose = Pick<Draft, 'casterId' | 'system'>;

export interface KeptSpell {
  draft: Draft;
  dice: TypedDice;
}

export const spellForm = ({ casterId, system }: Whose): string => `spell ${system} ${casterId}`;

/** It comes back once what interrupted it is cast or left. */
export const shelfOf = (whose: Whose): string => `shelved ${spellForm(whose)}`;

/** What was on the panel when a saved spell or an earlier cast was loaded. */
export const DISPLACED = 'displaced spell';
