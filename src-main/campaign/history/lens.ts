import type { Card } from '#shared/views/table';
import { cardOf } from '../characters/view';
import type { Entry } from '../entry';
import type { Character, Spell, State } from '../state';
import { isHousekeeping, type Shown } from './tell';

/** What an audience may know. Recaps, exports and the player window read the campaign only through one. */
export interface Lens {
  entry(entry: Entry): Shown | null;
  card(state: State, character: Character): Card | null;
  spell(spell: Spell): boolean;
}

export const DIRECTOR: Lens = {
  entry: (entry) => (isHousekeeping(entry) ? null : entry),
  card: cardOf,
  spell: () => true,
};
