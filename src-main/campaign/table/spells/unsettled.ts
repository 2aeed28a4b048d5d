/** The waiting spells that a correction bears on. What is on record of their firing may no longer be true. */
import { dequal } from 'dequal';
import type { AnyEntry, AnyFact } from '../../ledger/entry';
import { castIdOf, type Cast } from '../cast';
import type { Spell, TableState } from '../state';
import { originalOf } from './record';

/** All of a cast that bears on which spells wait, and on what. */
const triggersOf = ({ caster, outcome, delay, dispelId }: Cast): unknown => ({
  casterId: caster.id,
  works: outcome !== 'failure',
  conditions: delay?.conditions.map(({ id, rule }) => ({ id, rule })),
  dispelId,
});

/**
 * The ids of the casts whose correction changed `triggersOf`, of their conditions, and of the spells that
 * they tried to dispel.
 */
function unsettledIds(revised: AnyEntry[][], castsOf: (fact: AnyFact) => Cast[]): Set<string> {
  const ids = new Set<string>();
  for (const versions of revised) {
    const casts = versions.map(({ fact, inert }) => (inert ? [] : castsOf(fact)));
    const [first, ...later] = casts.map((sides) => sides.map(triggersOf));
    if (later.every((triggers) => dequal(triggers, first))) continue;
    for (const { delay, dispelId } of casts.flat()) {
      if (dispelId) ids.add(castIdOf(dispelId));
      if (delay && versions[0]) ids.add(versions[0].id);
      for (const { id } of delay?.conditions ?? []) ids.add(id);
    }
  }
  return ids;
}

/**
 * Good for one replay of the ledger. A spell's conditions do not change during one, so each answer is kept.
 */
export class Unsettled {
  readonly isAny: boolean;
  private readonly ids: Set<string>;
  private readonly answers = new Map<string, boolean>();

  constructor(revised: AnyEntry[][], castsOf: (fact: AnyFact) => Cast[]) {
    this.ids = unsettledIds(revised, castsOf);
    this.isAny = this.ids.size > 0;
  }

  has(state: TableState, { id, delay }: Spell): boolean {
    const known = this.answers.get(id);
    if (known !== undefined) return known;
    const parts = [castIdOf(id), castIdOf(originalOf(state, id)), ...(delay?.conditionIds ?? [])];
    const answer = parts.some((part) => this.ids.has(part));
    this.answers.set(id, answer);
    return answer;
  }
}
