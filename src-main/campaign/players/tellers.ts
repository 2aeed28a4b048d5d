/**
 * A teller words one type of fact for the players. It builds a new fact field by field, from what the players
 * knew at that entry, so a field that it does not name cannot leak.
 */
import type { Ref } from '#shared/model/basics';
import { behaviourOf, type Entry, type Event } from '../fold/entry';
import type { Wording } from '../table/wording';
import type { Knowledge } from './knowledge';

export type Fact = Entry['fact'] | Event;
export type FactOf<T extends Fact['type']> = Extract<Fact, { type: T }>;

/** By the type of the fact. A fact that has no teller, or whose teller gives `null`, is never told. */
export type Tellers = { [T in Fact['type']]?: (fact: FactOf<T>, known: Knowledge) => Wording | null };

/** Words a rebuilt fact with the same code that words the Director's. */
export const worded = (fact: Fact, { state }: Knowledge): Wording =>
  behaviourOf(fact).describe(fact, state.units);

/** Tells a fact about a character's sheet, if the players know that character's figures. */
export function onSheet(
  known: Knowledge,
  character: Ref,
  build: (character: Ref) => Fact | null,
): Wording | null {
  const who = known.knowsFigures(character.id) && known.ref(character);
  const fact = who && build(who);
  return fact ? worded(fact, known) : null;
}
