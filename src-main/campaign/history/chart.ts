import { ref, System } from '#shared/model/basics';
import type { Series } from '#shared/views/ledger';
import type { ReadonlyCampaign } from '../campaign-ledger';
import { SYSTEMS } from '../systems';
import { activeCharacters } from '../table/state';
import { sessionRange } from '../story/sessions';

const MOST_POINTS = 240;

type Points = Series['points'];

/** The points of every character's line in every system, up to the live entry at `end`. */
interface Plot {
  edition: number;
  start: number;
  end: number;
  lines: Map<string, Record<string, Points>>;
}

const plots = new WeakMap<ReadonlyCampaign, Plot>();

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

/** The last plot, carried on to the newest entry. It starts again if any older one has changed. */
function plotOf(ledger: ReadonlyCampaign, session: number | null): Plot {
  const { edition } = ledger;
  const [start, end] = sessionRange(ledger, session);
  const last = plots.get(ledger);
  const stands = last?.start === start && last.end <= end && last.edition === edition;
  const plot: Plot = stands ? last : { edition, start, end: start, lines: new Map() };
  const { lines, end: from } = plot;
  plots.set(ledger, { ...plot, end });
  for (const { state, entry, index: step } of ledger.replay(Math.max(start, from), end)) {
    for (const character of state.characters.values()) {
      const own = lines.get(character.id) ?? {};
      lines.set(character.id, own);
      for (const system of System.options) {
        const points = (own[system] ??= []);
        const value = SYSTEMS[system].chart.value(state, character);
        if (value !== points.at(-1)?.value)
          points.push({ entryId: entry.id, step, clock: state.clock, value });
      }
    }
  }
  return plot;
}

/** Each character's figure in each system, with a point for each entry that changed it. */
export function chart(ledger: ReadonlyCampaign, session: number | null): Series[] {
  const { lines } = plotOf(ledger, session);
  return activeCharacters(ledger.state).flatMap((character) =>
    ledger.state.systems.flatMap((system) => {
      const { figure, ceiling: ceilingOf } = SYSTEMS[system].chart;
      const ceiling = ceilingOf(character);
      const points = lines.get(character.id)?.[system] ?? [];
      return ceiling === undefined || points.length === 0
        ? []
        : [{ character: ref(character), system, figure, ceiling, points: thinned(points) }];
    }),
  );
}
