import type { Marker } from '#shared/views/map';
import type { SourceView } from '#shared/views/wellspring';
import { unitsPerFoot } from '../../../../rules/geometry';
import type { Moment } from '../../../table/magic-system';
import { withPresentNames } from '../../../table/names';
import { markersFor } from '../../../table/scenes/view';
import { sceneOf } from '../../../table/state';
import type { Source } from '../state';
import { burning, sourcesAtHand } from './reach';

const MOST_RINGS = 30;

function glow(source: Source, perFoot: number): Marker['source'] {
  const { left, full, out, falloff } = source;
  const rings = Array.from(
    { length: falloff === null ? 0 : Math.min(burning(source), MOST_RINGS) },
    (_, step) => ({
      radius: (step + 1) * (falloff ?? 0) * perFoot,
      thaums: left - step,
    }),
  );
  return { left, full, out, rings };
}

export const sourceMarkers = (now: Moment): Marker[] =>
  sourcesAtHand(now.state).flatMap((source) =>
    markersFor(now, source, 'source').map((marker) => ({
      ...marker,
      source: glow(source, unitsPerFoot(sceneOf(now.state).scale)),
    })),
  );

export const sourceViews = ({ state, visibility }: Moment): SourceView[] =>
  sourcesAtHand(state).map(({ id, name, kind, full, falloff, tended, carrierId, left, out, refillsAt }) => ({
    id,
    name,
    kind: withPresentNames(state, kind),
    full,
    falloff,
    tended,
    carrierId,
    left,
    out,
    refillsAt,
    secret: visibility.isMarked(id),
  }));
