/** How a fact is told to the players. Each teller builds what it says field by field, from what they knew at its entry. */
import type { Ref } from '#shared/model/basics';
import { behaviourOf, type Entry, type Event } from '../entry';
import type { Wording } from '../table/wording';
import type { Knowledge } from './knowledge';

export type Fact = Entry['fact'] | Event;
export type FactOf<T extends Fact['type']> = Extract<Fact, { type: T }>;

/** By the type of the fact. A fact that has no teller, or whose teller gives `null`, is never told. */
export type Tellers = { [T in Fact['type']]?: (fact: FactOf<T>, known: Knowledge) => Wording | null };

/** The usual words for a fact that was built for the players. */
export const worded = (fact: Fact, { state }: Knowledge): Wording =>
  behaviourOf(fact).describe(fact, state.units);

/** For a fact on a character's sheet, which is told only if their figures are known. */
export function onSheet(
  known: Knowledge,
  character: Ref,
  build: (character: Ref) => Fact | null,
): Wording | null {
  const who = known.knowsFigures(character.id) && known.ref(character);
  const fact = who && build(who);
  return fact ? worded(fact, known) : null;
}
