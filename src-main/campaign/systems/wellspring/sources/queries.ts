import type { Input } from '#shared/contract';
import type { Overlay } from '#shared/views/map';
import { roundFeet, unitsPerFoot } from '../../../../rules/geometry';
import { sum } from '../../../../rules/numbers';
import { reach } from '../../../../rules/wellspring/sources';
import type { Queries } from '../../../table/handlers';
import { mapFeet, placeOf } from '../../../table/scenes/places';
import { sceneOf, type TableState } from '../../../table/state';
import type { Source } from '../state';
import { burning, falloffOf, fixedFeet, reachOf, sourcesAtHand } from './reach';

/** What a caster could draw from these Sources, standing in each cell of a grid. */
function overlay(
  state: TableState,
  sources: Source[],
  { casterId, moving, box, columns, rows }: Input<'map.overlay'>,
): Overlay {
  const perFoot = unitsPerFoot(sceneOf(state).scale);
  const width = box.width / columns;
  const height = box.height / rows;
  const totals = new Int32Array(columns * rows);
  let everywhere = 0;
  for (const source of sources) {
    const left = burning(source);
    const falloff = falloffOf(state, source);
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

export const sourceQueries = {
  'map.survey'({ casterId, targetIds, moving }, { state }) {
    const sources = sourcesAtHand(state).map((source) => reachOf(state, source, casterId, moving));
    const targets = targetIds.flatMap((id) => {
      const feet = mapFeet(state, casterId, id, moving);
      return feet === null ? [] : { id, feet };
    });
    return { sources, total: sum(sources.map((each) => each.reach)), targets };
  },
  'map.overlay': (input, { state }) => overlay(state, sourcesAtHand(state), input),
} satisfies Partial<Queries>;
