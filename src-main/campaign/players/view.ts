import { alteration, dice, duration, joined, percent, thaums } from '#shared/format';
import type { Box } from '#shared/model/map';
import type { Draft } from '#shared/model/spell';
import { attempt } from '#shared/result';
import type { PlayersView } from '#shared/views/app';
import type { MapView } from '#shared/views/map';
import { activeCharacters } from '../characters/view';
import { details } from '../fact';
import { tell } from '../history/tell';
import type { Ledger } from '../ledger';
import { resolveTarget, sourcesAtHand } from '../map/places';
import { overlay } from '../map/queries';
import { mapView } from '../map/view';
import { weigh as weighNormality } from '../normality/quote';
import { thingsText } from '../normality/tell';
import { characterOf, type State } from '../state';
import { newest } from '../table';
import { weigh as weighWellspring } from '../wellspring/quote';
import { pick } from './casts';
import { playersLens } from './lens';
import type { Secrets } from './secrets';

const OVERLAY_CELLS = 160;

function weighing(state: State, secrets: Secrets, draft: Draft): PlayersView['weighing'] {
  if (draft.secret || secrets.hidesFigures(draft.casterId)) return null;
  const { name } = characterOf(state, draft.casterId);
  const target = secrets.mask(resolveTarget(state, draft.target)).name;
  const altered = draft.alterations.map(alteration).join('; ');
  if (draft.system === 'normality') {
    const { quote, declared } = weighNormality(state, draft, 0);
    if (declared.dispel) return { title: `${name} weighs countermagic`, details: [] };
    if (!quote.odds) return null;
    return {
      title: joined([`${name} weighs ${declared.name}`, target], ' at '),
      details: details([
        ['Things', thingsText(declared)],
        ['Alterations', altered],
        ['Dice', `${dice(quote.casting.dice)} against ${quote.normality.dice}`],
        ['Odds', `${percent(quote.odds.success)} success, ${percent(quote.odds.shaken)} shaken`],
      ]),
    };
  }
  // Draws are left out: a proposed one would give a secret Source away before anyone chose to tap it.
  const { words, cost, pool, odds } = weighWellspring(state, draft).quote;
  if (!words) return null;
  return {
    title: joined([`${name} weighs ${words}`, target], ' at '),
    details: details([
      ['Effect', draft.effect],
      ['Risks', draft.risks],
      ['Alterations', altered],
      ['Cost', cost !== null && thaums(cost)],
      ['Test', `${draft.position}, ${dice(pool.dice)}`],
      ['Odds', `${percent(odds.success)} success, ${percent(odds.failure)} failure`],
    ]),
  };
}

/** All that the known Sources reach. It follows from known markers alone. */
function glowBox({ markers }: MapView): Box | null {
  const discs = markers.flatMap(
    ({ at, source }) => source?.rings.slice(-1).map(({ radius }) => ({ ...at, radius })) ?? [],
  );
  if (discs.length === 0) return null;
  const x = Math.min(...discs.map((disc) => disc.x - disc.radius));
  const y = Math.min(...discs.map((disc) => disc.y - disc.radius));
  const width = Math.max(...discs.map((disc) => disc.x + disc.radius)) - x;
  return { x, y, width, height: Math.max(...discs.map((disc) => disc.y + disc.radius)) - y };
}

/** The player window. Markers are numbered afresh, as an id would tell how many were left out. */
export function playersView(ledger: Ledger, draft: Draft | null): PlayersView {
  const { state } = ledger;
  const lens = playersLens(ledger);
  const { secrets } = lens;
  const { image, markers: all, ...scene } = mapView(state);
  const known = all.filter(({ id }) => !secrets.hides(id));
  const numberOf = (id: string): string => String(known.findIndex((marker) => marker.id === id));
  const map: MapView = {
    ...pick(scene, 'name', 'unitsPerFoot'),
    image: image && { ...pick(image, 'file', 'width', 'height'), name: 'the map' },
    markers: known.map((marker, index) => ({
      ...pick(marker, 'name', 'kind', 'at', 'source'),
      id: String(index),
      secret: false,
      carrierId: marker.carrierId && numberOf(marker.carrierId),
    })),
  };
  const box = glowBox(map);
  const sources = sourcesAtHand(state).filter(({ id }) => known.some((marker) => marker.id === id));
  const weighed = attempt(() => draft && weighing(state, secrets, draft));
  return {
    ...pick(state, 'name', 'clock', 'units'),
    map,
    overlay:
      box &&
      overlay(state, sources, {
        casterId: null,
        moving: null,
        box,
        columns: OVERLAY_CELLS,
        rows: OVERLAY_CELLS,
      }),
    party: activeCharacters(state).flatMap((character) => lens.card(state, character) ?? []),
    spells: [...state.spells.values()].filter(lens.spell).map(({ name, status, until }) => ({
      label: name,
      text:
        status === 'waiting'
          ? 'waiting'
          : until === null
            ? 'permanent'
            : `${duration(until - state.clock)} left`,
    })),
    weighing: weighed.ok ? weighed.value : null,
    latest: newest(ledger, 8, lens.entry).map((shown) => tell(shown, state.units)),
  };
}
