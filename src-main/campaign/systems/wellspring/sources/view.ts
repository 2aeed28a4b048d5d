import { thaums } from '#shared/format/text';
import type { Detail } from '#shared/views/ledger';
import type { Marker, Reach, SourceIcon } from '#shared/views/map';
import type { SourceView } from '#shared/views/wellspring';
import { unitsPerFoot } from '../../../../rules/geometry';
import { rowId } from '../../../../rules/rows';
import type { Moment } from '../../../table/moment';
import { withPresentNames } from '../../../table/names';
import { markersFor } from '../../../table/scenes/view';
import { sceneOf } from '../../../table/state';
import type { Source } from '../state';
import { burning, reachOf, sourcesAtHand } from './reach';

const MOST_RINGS = 30;

const KINDS: [name: string, icon: SourceIcon][] = [
  ['Candle', 'candle'],
  ['Torch', 'torch'],
  ['Cooking fire', 'pot'],
  ['Hearth', 'hearth'],
  ['Burning building', 'building'],
  ['Still-warm body', 'body'],
  ['Sun-heated rock', 'rock'],
  ['Artifact', 'artifact'],
  ['Place of power', 'place'],
];
/** By id, so that a kind keeps its icon when it is renamed. */
const ICONS = new Map(KINDS.map(([name, icon]) => [rowId('kind', name), icon]));

function glow(source: Source, perFoot: number): Marker['source'] {
  const { left, full, out, falloff } = source;
  const rings = Array.from(
    { length: falloff === null ? 0 : Math.min(burning(source), MOST_RINGS) },
    (_, step) => ({
      radius: (step + 1) * (falloff ?? 0) * perFoot,
      thaums: left - step,
    }),
  );
  return {
    icon: ICONS.get(source.kind?.id ?? '') ?? (source.fades ? 'rock' : 'fire'),
    left,
    full,
    out,
    rings,
  };
}

export const sourceMarkers = (now: Moment): Marker[] =>
  sourcesAtHand(now.state).flatMap((source) =>
    markersFor(now, source, 'source').map((marker) => ({
      ...marker,
      source: glow(source, unitsPerFoot(sceneOf(now.state).scale)),
    })),
  );

export const sourceReaches = ({ state }: Moment, casterId: string): Reach[] =>
  sourcesAtHand(state).map((source) => reachOf(state, source, casterId));

export const sourceViews = ({ state }: Moment): SourceView[] =>
  sourcesAtHand(state).map(
    ({ id, name, kind, full, falloff, tended, fades, carrierId, left, out, refillsAt, fadesAt }) => ({
      id,
      name,
      kind: withPresentNames(state, kind),
      full,
      falloff,
      tended,
      fades,
      fadesAt,
      carrierId,
      left,
      out,
      refillsAt,
      secret: state.secrets.has(id),
    }),
  );

export const sourcesListed = ({ state }: Moment): Detail[] =>
  sourcesAtHand(state).map(({ name, left, full, out }) => ({
    label: name,
    text: out ? 'out' : `${left} of ${thaums(full)}`,
  }));
