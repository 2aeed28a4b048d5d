import { ref } from '#shared/model/basics';
import type { Series } from '#shared/views/ledger';
import type { ReadonlyCampaign } from '../campaign-ledger';
import { SYSTEMS } from '../systems';

const MOST_POINTS = 240;

/** Keeps the lowest and highest point of each stretch, so that no dip or peak is smoothed away. */
function thinned(points: Series['points']): Series['points'] {
  const stretch = Math.ceil((2 * points.length) / MOST_POINTS);
  const kept = new Set([points[0], points.at(-1)]);
  for (let start = 0; start < points.length; start += stretch) {
    const byValue = points.slice(start, start + stretch).sort((a, b) => a.value - b.value);
    kept.add(byValue[0]).add(byValue.at(-1));
  }
  return points.filter((point) => kept.has(point));
}

/** Each character's figure in each system, with a point for each entry that changed it. */
export function chart(ledger: ReadonlyCampaign, session: number | null): Series[] {
  const lines = [...ledger.state.characters.values()].flatMap((character) =>
    ledger.state.systems.flatMap((system) => {
      const { figure, value, ceiling } = SYSTEMS[system].chart;
      const top = ceiling(character);
      const series: Series = { character: ref(character), system, figure, ceiling: top ?? 0, points: [] };
      return top === undefined || character.retired ? [] : [{ series, value }];
    }),
  );
  ledger.replay((state, entry, step) => {
    if (session !== null && entry.session !== session) return entry.session < session;
    for (const { series, value } of lines) {
      const character = state.characters.get(series.character.id);
      if (character && value(state, character) !== series.points.at(-1)?.value) {
        series.points.push({ entryId: entry.id, step, clock: state.clock, value: value(state, character) });
      }
    }
    return true;
  });
  return lines
    .map(({ series }) => ({ ...series, points: thinned(series.points) }))
    .filter(({ points }) => points.length > 0);
}
