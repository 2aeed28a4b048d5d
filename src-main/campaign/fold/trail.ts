/** The fold notes each charted figure as it changes, so that drawing a chart folds nothing again. */
import { memoize } from 'es-toolkit';
import { System } from '#shared/model/basics';
import { behaviourOf, type Entry } from './entry';
import type { AnyFact } from '../ledger/entry';
import { SYSTEMS, type State } from '../systems';
import type { TrailPoint } from '../table/state';

const keyOf = (characterId: string, system: System): string => system + characterId;

/** Nearly every entry looks these keys up, and joining and hashing them anew would be most of its work here. */
const chartsOf = memoize((characterId: string) =>
  System.options.map((system) => ({ chart: SYSTEMS[system].chart, key: keyOf(characterId, system) })),
);

function noteFigures(state: State, id: string): void {
  const character = state.characters.get(id);
  if (!character) return;
  for (const { chart, key } of chartsOf(character.id)) {
    const ceiling = chart.ceiling(character);
    if (ceiling === undefined) continue;
    const value = chart.value(state, character);
    const earlier = state.trails.get(key);
    if (earlier?.value === value && earlier.ceiling === ceiling) continue;
    state.trails.set(key, { place: state.seen.place, clock: state.clock, value, ceiling, earlier });
  }
}

function noteFact(state: State, fact: AnyFact): void {
  const { subjects, changes } = behaviourOf(fact);
  for (const id of subjects?.(fact, state) ?? []) noteFigures(state, id);
  for (const id of changes?.(fact) ?? []) noteFigures(state, id);
}

/** For an entry that has just been folded, with all its events. */
export function extendTrails(state: State, { fact, after = [] }: Entry): void {
  noteFact(state, fact);
  for (const event of after) noteFact(state, event);
}

/** Oldest first. It starts with the point that was in force at the place `from`. */
export function trailOf(state: State, characterId: string, system: System, from = 0): TrailPoint[] {
  const points: TrailPoint[] = [];
  let point = state.trails.get(keyOf(characterId, system));
  while (point) {
    points.push(point);
    point = point.place > from ? point.earlier : undefined;
  }
  return points.reverse();
}
