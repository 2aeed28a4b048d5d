import { duration } from '#shared/format';
import type { Box } from '#shared/model/map';
import type { Draft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { Offer, PlayersView } from '#shared/views/app';
import type { MapView } from '#shared/views/map';
import { momentOf, newest, type CampaignMoment, type ReadonlyCampaign } from '../campaign-ledger';
import { ALL_SYSTEMS, SYSTEMS } from '../systems';
import { overlay } from '../systems/wellspring/sources/queries';
import { sourcesAtHand } from '../systems/wellspring/sources/reach';
import { mapView } from '../table/scenes/view';
import { activeCharacters, characterOf } from '../table/state';
import { details } from '../table/wording';
import { playersOf } from './audience';

const OVERLAY_CELLS = 160;

function offerOf(now: CampaignMoment, draft: Draft): Offer | null {
  if (draft.secret || now.visibility.hidesFigures(draft.casterId)) return null;
  const { title, details } = SYSTEMS[draft.system].offer(now, draft);
  return { title: `${characterOf(now.state, draft.casterId).name} weighs ${title}`, details };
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
export function playersView(ledger: ReadonlyCampaign, draft: Draft | null): PlayersView {
  const now = momentOf(ledger);
  const { state, visibility } = now;
  const players = playersOf(now);
  const { name, image, unitsPerFoot, markers } = mapView(
    now,
    ALL_SYSTEMS.flatMap((system) => system.markers(now)),
  );
  const known = markers.filter(({ id }) => !visibility.hides(id));
  const numberOf = (id: string): string => String(known.findIndex((marker) => marker.id === id));
  const map: MapView = {
    name,
    unitsPerFoot,
    image: image && { ...image, name: 'the map' },
    markers: known.map((marker, index) => ({
      ...marker,
      id: String(index),
      carrierId: marker.carrierId && numberOf(marker.carrierId),
    })),
  };
  const box = glowBox(map);
  const sources = sourcesAtHand(state).filter(({ id }) => known.some((marker) => marker.id === id));
  const offer = attempt(() => draft && offerOf(now, draft));
  return {
    name: state.name,
    clock: state.clock,
    units: state.units,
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
    party: activeCharacters(state).flatMap((character) => players.card(state, character) ?? []),
    spells: [...state.spells.values()].flatMap((spell) => {
      const { status, until } = spell;
      const text =
        status === 'waiting'
          ? 'waiting'
          : until === null
            ? 'permanent'
            : `${duration(until - state.clock)} left`;
      return details([[players.spell(spell)?.name ?? '', text]]).filter(({ label }) => label);
    }),
    offer: offer.ok ? offer.value : null,
    latest: newest(ledger, 8, players.account).map(({ description }) => description),
  };
}
