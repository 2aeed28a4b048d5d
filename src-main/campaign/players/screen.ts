/** The player window, made from the players' table alone. */
import { joined, onTargetsText, timeLeft } from '#shared/format';
import type { PlayersView } from '#shared/views/app';
import { cardOf } from '../cards';
import { ALL_SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import { mapFeet } from '../table/scenes/places';
import { mapView } from '../table/scenes/view';
import { activeCharacters, isHere, type Spell } from '../table/state';
import type { StandingOffer } from './offer';
import { playersMoment, type PlayersState } from './state';
import type { PlayersTable } from './table';

const LATEST = 4;

export const effectsOn = (state: PlayersState, id: string): string[] =>
  [...state.spells.values()].flatMap(({ status, onTargets, targets }) =>
    status === 'active' && onTargets && targets.some((each) => each.id === id)
      ? onTargetsText(onTargets)
      : [],
  );

/** Markers are numbered afresh, as an id would tell how many were left out. */
function sceneOf(state: PlayersState, offer: StandingOffer | null): PlayersView['scene'] {
  const now = playersMoment(state);
  const { name, image, unitsPerFoot, markers } = mapView(
    now,
    ALL_SYSTEMS.flatMap((system) => system.markers(now)),
  );
  const numbers = new Map<string | null | undefined, string>(
    markers.map(({ id }, index) => [id, String(index)]),
  );
  const renumbered = <T extends { id: string }>(things: T[]): T[] =>
    things.flatMap((thing) => {
      const id = numbers.get(thing.id);
      return id ? { ...thing, id } : [];
    });
  const sources = offer ? ALL_SYSTEMS.flatMap((system) => system.reaches(now, offer.casterId)) : [];
  const targets = offer?.targetIds.flatMap((id) => {
    const feet = mapFeet(state, offer.casterId, id);
    return feet === null ? [] : { id, feet };
  });
  const drawn = sources.filter(
    ({ id }) => offer?.shown.some((each) => each.id === id) && !offer.targetIds.includes(id),
  );
  return {
    name,
    unitsPerFoot,
    image,
    markers: markers.map((marker, index) => ({
      ...marker,
      id: String(index),
      effects: effectsOn(state, marker.id),
      carrierId: numbers.get(marker.carrierId) ?? null,
    })),
    listed: ALL_SYSTEMS.flatMap((system) => system.listed(now)),
    casterId: numbers.get(offer?.casterId) ?? null,
    targetIds: offer?.targetIds.flatMap((id) => numbers.get(id) ?? []) ?? [],
    drawIds: renumbered(drawn).map(({ id }) => id),
    survey: targets ? { sources: renumbered(sources), targets: renumbered(targets) } : null,
    units: state.units,
    frame: null,
  };
}

export function spellText({ status, until }: Spell, clock: number, fighting: boolean): string {
  if (status === 'waiting') return 'waiting';
  if (until === null) return 'permanent';
  return joined([timeLeft(until - clock, fighting), until > clock && 'left'], ' ');
}

/** All that the player window is given. */
export function playersView(table: PlayersTable, offered: StandingOffer | null): PlayersView {
  const { state } = table;
  const offer = offered && table.offer(offered);
  const fight = fightView(state);
  return {
    name: state.name,
    fight: fight && {
      round: fight.round,
      order: fight.order
        .filter(({ fallen, current }) => current || !fallen)
        .map(({ name, acted, current }) => ({ name, acted, current })),
    },
    clock: state.clock,
    scene: state.stageId ? sceneOf(state, offer && offered) : null,
    party: activeCharacters(state)
      .filter((character) => !character.secretFigures && isHere(state, character))
      .map((character) => ({ ...cardOf(state, character), effects: effectsOn(state, character.id) })),
    spells: [...state.spells.values()].map((spell) => ({
      label: spell.name,
      text: spellText(spell, state.clock, !!fight),
    })),
    offer,
    latest: table.latest(LATEST).map(({ description, upshot }) => ({ ...description, details: upshot })),
  };
}
