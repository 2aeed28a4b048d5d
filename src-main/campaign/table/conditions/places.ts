/** Reads a condition that follows the map. */
import { distance } from '#shared/format/distance';
import { list } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import type { Spot } from '#shared/model/spell';
import { inDigits, readDistance } from '#shared/quantities';
import { refuse } from '#shared/result';
import { findMarker, placeOf, propsAtHand } from '../scenes/places';
import { activeCharacters, sceneOf, type TableState } from '../state';
import type { NearRule } from '../waiting';
import { doubt } from './doubt';
import { Names } from '../parsing/names';
import { LIKELY } from '../parsing/nearness';
import { tokensOf } from '../parsing/tokens';

const WHO = String.raw`(?:(?:when|if|while) )?(?:(?<who>.+?) )??(?:(?:is|comes|gets|goes|moves|stands|steps|walks) )?`;
const WITHIN = new RegExp(`^${WHO}within (?<length>.+?) (?:of|from)(?: (?<place>.+))?$`, 'i');
const NEAR = new RegExp(`^${WHO}(?:near|close to|next to|beside|within .+? of) (?<place>.+)$`, 'i');
const THE_SPOT = /^(here|(the|this|that) (spot|point))$/i;

const GROUPS: [names: RegExp, who: NearRule['who']][] = [
  [/^(|some(one|body)( else)?|any(one|body) (else|(but|except) the (maker|caster)))$/i, 'others'],
  [/^any(one|body)$/i, 'anyone'],
  [/^(an?|any) (player( character)?|pc|party member)$|^(one|any) of the party$/i, 'party'],
];

const MOST_MEANINGS = 4;

const namesOnMap = (state: TableState): Names<Ref> =>
  new Names([...activeCharacters(state), ...propsAtHand(state)].filter(({ id }) => placeOf(state, id)));

/** The markers that a text names, with no word left over. */
function namedBy(names: Names<Ref>, text: string): Ref[] {
  const tokens = tokensOf(text);
  const [first] = tokens;
  if (first?.kind === 'quote' && tokens.length === 1) return names.called(first.text);
  const { length, found } = names.at(tokens, 0);
  return length === tokens.length ? found : [];
}

/** The one marker that a text names. `reworded` is the phrase with another name in its place. */
function markerNamed(state: TableState, text: string, reworded: (name: string) => string): Ref {
  const names = namesOnMap(state);
  const meaningsOf = (markers: Ref[]): string[] =>
    markers.slice(0, MOST_MEANINGS).map((marker) => reworded(names.toType(marker)));
  const found = namedBy(names, text);
  const [only] = found;
  if (only && found.length === 1) return ref(only);
  if (only) doubt(`“${text}” fits ${list(found.map((each) => names.label(each)))}.`, meaningsOf(found));
  const likely = names
    .near({ keys: tokensOf(text).map(({ key }) => key), isLast: true })
    .filter(({ score }) => score >= LIKELY)
    .map(({ thing }) => thing);
  return doubt(`Nothing on the map of ${sceneOf(state).name} is called “${text}”.`, meaningsOf(likely));
}

function askHowNear(state: TableState, phrase: string): void {
  const { who = '', place } = NEAR.exec(phrase)?.groups ?? {};
  if (!place || namedBy(namesOnMap(state), place).length === 0) return;
  const lengths = state.units === 'ft' ? ['5 ft', '10 ft', '30 ft'] : ['1.5 m', '3 m', '9 m'];
  doubt(
    'How near?',
    lengths.map((length) => `${who} within ${length} of ${place}`.trim()),
  );
}

/** `null` if the phrase is not about the map. `spot` is what was picked on it. */
export function readPlaceRule(state: TableState, phrase: string, spot: Spot | null): NearRule | null {
  const { who = '', length, place = '' } = WITHIN.exec(phrase)?.groups ?? {};
  const digits = inDigits(length?.toLowerCase() ?? '');
  if (!/\d/.test(digits)) {
    askHowNear(state, phrase);
    return null;
  }
  const feet = readDistance(digits, state.units);
  if (feet > LIMITS.feet) refuse(`A zone reaches ${distance(LIMITS.feet, state.units)} at most.`);

  const isPicked = place === '' || THE_SPOT.test(place);
  const picked = isPicked && spot?.sceneId === state.sceneId ? spot : null;
  const of = isPicked
    ? findMarker(state, picked?.markerId ?? '')
    : markerNamed(state, place, (name) => `${who} within ${length} of ${name}`.trim());
  const point = (of ? placeOf(state, of.id) : picked?.point) ?? refuse('Name a marker, or pick on the map.');

  const [, group] = GROUPS.find(([names]) => names.test(who)) ?? [];
  const comer = group ?? markerNamed(state, who, (name) => `${name} within ${length} of ${place}`);
  if (typeof comer !== 'string' && state.props.get(comer.id)?.role === 'source')
    refuse(`${comer.name} is a Source. Only a character or a token can come near.`);
  return { kind: 'near', scene: ref(sceneOf(state)), point, ...(of && { of: ref(of) }), feet, who: comer };
}
