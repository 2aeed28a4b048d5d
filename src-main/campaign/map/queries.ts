import type { Input } from '#shared/contract';
import type { Point } from '#shared/model/basics';
import type { Crossing, Overlay } from '#shared/views/map';
import { along, entering, feetBetween, roundFeet, unitsPerFoot } from '../../rules/geometry';
import { sum } from '../../rules/numbers';
import { holdsAt } from '../../rules/triggers';
import { reach } from '../../rules/wellspring/sources';
import type { Queries } from '../handlers';
import { conditionsOf, timingsOf, waitingSpells } from '../spells/conditions';
import { sceneOf, type Source, type Spell, type State } from '../state';
import { burning, fixedFeet, mapFeet, placeOf, reachOf, sourcesAtHand } from './places';

/** What a caster could draw from these Sources, standing in each cell of a grid. */
export function overlay(
  state: State,
  sources: Source[],
  { casterId, moving, box, columns, rows }: Input<'map.overlay'>,
): Overlay {
  const perFoot = unitsPerFoot(sceneOf(state).scale);
  const [width, height] = [box.width / columns, box.height / rows];
  const totals = new Int32Array(columns * rows);
  let everywhere = 0;
  for (const source of sources) {
    const [left, { falloff }] = [burning(source), source];
    const fixed = casterId === null ? undefined : fixedFeet(state, source, casterId);
    const at = placeOf(state, source.id, moving);
    if (fixed !== undefined || falloff === null) everywhere += reach(left, fixed ?? 0, falloff);
    else if (at) {
      const radius = left * falloff * perFoot;
      const lastColumn = Math.min(columns - 1, (at.x + radius - box.x) / width);
      const lastRow = Math.min(rows - 1, (at.y + radius - box.y) / height);
      for (let row = Math.max(0, Math.floor((at.y - radius - box.y) / height)); row <= lastRow; row++) {
        const down = box.y + (row + 0.5) * height - at.y;
        for (
          let column = Math.max(0, Math.floor((at.x - radius - box.x) / width));
          column <= lastColumn;
          column++
        ) {
          const across = box.x + (column + 0.5) * width - at.x;
          const cell = row * columns + column;
          totals[cell] =
            (totals[cell] ?? 0) +
            reach(left, roundFeet(Math.sqrt(across * across + down * down) / perFoot), falloff);
        }
      }
    }
  }
  const most = totals.reduce((a, b) => Math.max(a, b)) + everywhere;
  return { box, columns, rows, totals: Array.from(totals, (total) => total + everywhere), most };
}

/** The first point of a drag where a spell would have fired, unless it fires at the drop anyway. */
function crossing(state: State, { markerId, path }: Input<'map.crossing'>): Crossing | null {
  const firesAt = (spell: Spell, at: Point): boolean =>
    timingsOf(state, spell, { id: markerId, at }).every((timing) => holdsAt(timing, state.clock));
  const end = path.at(-1);
  const spells = waitingSpells(state).filter((spell) => spell.primed && end && !firesAt(spell, end));
  const perFoot = unitsPerFoot(sceneOf(state).scale);
  const zones = spells
    .flatMap((spell) => conditionsOf(state, spell))
    .flatMap(({ rule }) => (rule.kind === 'near' && rule.scene.id === state.sceneId ? [rule] : []));
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? to;
    const shares = zones.flatMap(({ point, feet }) => entering(from, to, point, feet * perFoot) ?? []);
    for (const at of shares.sort((a, b) => a - b).map((share) => along(from, to, share))) {
      const firing = spells.filter((spell) => firesAt(spell, at));
      if (firing.length > 0) return { at, spells: firing.map(({ name }) => name) };
    }
  }
  return null;
}

export const mapQueries = {
  'map.survey'({ casterId, targetId, moving }, { state }) {
    const sources = sourcesAtHand(state).map((source) => reachOf(state, source, casterId, moving));
    const targetFeet = targetId === null ? null : mapFeet(state, casterId, targetId, moving);
    return { sources, total: sum(sources.map((each) => each.reach)), targetFeet };
  },
  'map.overlay': (input, { state }) => overlay(state, sourcesAtHand(state), input),
  'map.measure': ({ from, to }, { state }) => feetBetween(from, to, sceneOf(state).scale),
  'map.crossing': (input, { state }) => crossing(state, input),
} satisfies Partial<Queries>;
