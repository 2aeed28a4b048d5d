import { ref } from '#shared/model/basics';
import type { SessionNumber } from '#shared/model/session';
import type { Series } from '#shared/views/ledger';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { SYSTEMS } from '../systems';
import { activeCharacters } from '../table/state';
import { sessionRange } from '../story/sessions';
import { trailOf } from '../fold/trail';

const MOST_POINTS = 240;

type Points = Series['points'];

/** Keeps the lowest and highest point of each stretch, so that no dip or peak is smoothed away. */
function thinned(points: Points): Points {
  const stretch = Math.ceil((2 * points.length) / MOST_POINTS);
  const kept = new Set([0, points.length - 1]);
  const value = (at: number): number => points[at]?.value ?? 0;
  for (let start = 0; start < points.length; start += stretch) {
    let low = start;
    let high = start;
    for (let at = start; at < Math.min(points.length, start + stretch); at++) {
      if (value(at) < value(low)) low = at;
      if (value(at) >= value(high)) high = at;
    }
    kept.add(low).add(high);
  }
  return [...kept].sort((a, b) => a - b).flatMap((at) => points[at] ?? []);
}

/** Each character's figure in each system over one session, with a point for each entry that changed it. */
export function chart(ledger: ReadonlyCampaign, session: SessionNumber): Series[] {
  const { state, live } = ledger;
  const [start, end] = sessionRange(ledger, session);
  return activeCharacters(state).flatMap((character) =>
    state.systems.flatMap((system) => {
      const { figure, ceiling: ceilingOf } = SYSTEMS[system].chart;
      const trail = trailOf(state, character.id, system, start - 1).filter(({ place }) => place < end);
      const last = trail.at(-1);
      if (!last || start === end || ceilingOf(character) === undefined) return [];
      const points = trail.map(({ place, clock, value }) => {
        const step = Math.max(start, place);
        const entry = live[step];
        return { entryId: entry?.id ?? '', step, clock: Math.max(clock, entry?.clock ?? 0), value };
      });
      return { character: ref(character), system, figure, ceiling: last.ceiling, points: thinned(points) };
    }),
  );
}
