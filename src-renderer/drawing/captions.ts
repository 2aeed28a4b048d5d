/** What the map's labels say, for the Director and for the players. */
import { roughDistance } from '#shared/format/distance';
import { joined, thaums } from '#shared/format/text';
import type { Point, Units } from '#shared/model/basics';
import type { Aiming, Marker, Reach } from '#shared/views/map';
import type { Disc, Wanted } from './labels';

const LONGEST_NAME = 22;
const MOST_RINGS = 30;
const ALONG_A_LINE = [0.5, 0.4, 0.6, 0.3, 0.7];

export interface Caption extends Pick<Wanted, 'markerId' | 'centres'> {
  text: string;
  /** The Thaums that reach the caster, which follow the text. */
  reach?: number;
  tone?: 'zone' | 'step' | 'ring';
}

function shortName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** A marker's name, with what it holds if it is a Source. */
export function nameCaption({ id, name, source }: Marker): Caption {
  const holds = source && (source.out ? '(out)' : `${source.left}/${source.full}`);
  const gap = /\d$/.test(name) ? ' · ' : ' ';
  return { markerId: id, text: joined([shortName(name), holds], gap) };
}

const along = (from: Point, to: Point): Point[] =>
  ALONG_A_LINE.map((share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));

interface Scene {
  markers: Marker[];
  discs: Map<string, Disc>;
  units: Units;
  /** What else is said of a marker, such as the spells on it. */
  notesOn: (id: string) => string[];
}

/**
 * The most needed first: targets, the Sources drawn on, the other Sources, and the notes on anyone.
 * Anyone else is told by their initials. `named` are the markers whose names are among the captions.
 */
export function captionsOf(
  { markers, discs, units, notesOn }: Scene,
  { casterId, targetIds, drawIds, survey }: Aiming,
): { captions: Caption[]; named: Set<string> } {
  const caster = discs.get(casterId ?? '');
  const reaches = new Map(survey?.sources.map((each) => [each.id, each]));
  const named = new Set<string>();

  function name(marker: Marker): Caption {
    named.add(marker.id);
    return nameCaption(marker);
  }

  function ofTarget(marker: Marker): Caption {
    const feet = survey?.targets.find(({ id }) => id === marker.id)?.feet;
    const away = feet !== undefined && marker.id !== casterId && roughDistance(feet, units);
    return { markerId: marker.id, text: joined([name(marker).text, away]) };
  }

  function ofReach({ id, feet, typed, reach }: Reach): Caption[] {
    if (feet === null) return [];
    const disc = discs.get(id);
    const centres = caster && disc && drawIds.includes(id) ? along(disc, caster) : [];
    const text = joined([roughDistance(feet, units), typed && 'typed'], ' ');
    return [{ markerId: id, text, reach, centres }];
  }

  function ofSource(marker: Marker): Caption[] {
    const reach = reaches.get(marker.id);
    const reaching = reach ? ofReach(reach) : [];
    const wantsName = reaching.length === 0 || drawIds.includes(marker.id);
    return wantsName && !named.has(marker.id) ? [...reaching, name(marker)] : reaching;
  }

  function ofNotes({ id }: Marker): Caption[] {
    const text = joined(notesOn(id).map(shortName));
    return text ? [{ markerId: id, text }] : [];
  }

  const need = ({ id }: Marker): number => (drawIds.includes(id) ? 1_000 : (reaches.get(id)?.reach ?? 0));
  const targets = markers.filter(({ id }) => targetIds.includes(id));
  const sources = markers.filter(({ source }) => source).sort((a, b) => need(b) - need(a));
  const captions = [...targets.map(ofTarget), ...sources.flatMap(ofSource), ...markers.flatMap(ofNotes)];
  return { captions, named };
}

/** Places on a circle, the top first. */
const round = ({ x, y }: Point, radius: number): Point[] =>
  [0, 4, 1, 7, 3, 5, 2, 6]
    .map((eighth) => (eighth * Math.PI) / 4)
    .map((turn) => ({ x: x + radius * Math.sin(turn), y: y - radius * Math.cos(turn) }));

/** What reaches each band round a Source, if the bands are wide enough to say so. `zoom` is pixels to a map unit. */
export function ringCaptions({ source }: Marker, centre: Point, zoom: number, rem: number): Caption[] {
  const rings = source?.rings ?? [];
  const band = (rings[0]?.radius ?? 0) * zoom;
  if (band < 2.4 * rem) return [];
  return rings.slice(0, MOST_RINGS).map((ring) => ({
    markerId: null,
    text: thaums(ring.thaums),
    tone: 'ring',
    centres: round(centre, ring.radius * zoom - 0.8 * rem),
  }));
}

/** A zone's label lies on its edge. */
export function zoneCaption(text: string, centre: Point, radius: number): Caption {
  const centres = [...round(centre, radius + 12), ...round(centre, radius + 36), centre];
  return { markerId: null, text: shortName(text), tone: 'zone', centres };
}
