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

/** The ids of the casts whose versions differ in that, of their conditions, and of the spells that they were cast against. */
export function unsettledIds(revised: AnyEntry[][], castsOf: (fact: AnyFact) => Cast[]): Set<string> {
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

export function isUnsettled(state: TableState, { id, delay }: Spell, ids: ReadonlySet<string>): boolean {
  if (ids.has(castIdOf(id)) || ids.has(castIdOf(originalOf(state, id)))) return true;
  return !!delay?.conditionIds.some((conditionId) => ids.has(conditionId));
}
