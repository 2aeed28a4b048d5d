/** What a phone shows on every tab. It is made from the state that its player knows, and nothing else. */
import { harmCounts } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import { clockFace } from '#shared/format/time';
import type { Ref, System } from '#shared/model/basics';
import type { Detail } from '#shared/views/ledger';
import type { SeenMap } from '#shared/views/map';
import type { SeatView, SheetPart } from '#shared/views/phone';
import { cardOf, cardParts } from '../systems/cards';
import { ALL_SYSTEMS, SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import { hasMap } from '../table/scenes/places';
import { isInParty, sceneOf, type Character } from '../table/state';
import { conditionOf, othersHere } from './asking';
import { effectsOn, type Stage } from './stage';
import { playersMoment, type PlayersState } from './moment';
import { PROJECTIONS } from './systems';
import { formOf, systemsOf } from './wishes';

function fightFor(state: PlayersState, caster: Character): SeatView['fight'] {
  const fight = fightView(state);
  if (!fight) return null;
  const order = fight.order.filter(({ fallen, current }) => current || !fallen);
  const waiting = order.filter(({ current }) => !current);
  const interruptedId = sceneOf(state).fight?.interruptedIds.at(-1);
  // Play goes back to one who was interrupted, then on to those who have not acted, and then round again.
  const next =
    waiting.find(({ id }) => id === interruptedId) ?? waiting.find(({ acted }) => !acted) ?? order[0];
  const isPlaced = ({ id }: Ref): boolean =>
    isInParty(state, id) || state.fallen.has(id) || order.some((each) => each.id === id);
  return {
    round: fight.round,
    isWhole: fight.round > 1 || othersHere(state, caster).every(isPlaced),
    order: order.map(({ id, name, acted, current }) => ({
      name,
      colour: state.characters.get(id)?.colour ?? null,
      isInParty: isInParty(state, id),
      isSelf: id === caster.id,
      acted,
      current,
      isNext: id === next?.id,
    })),
  };
}

function sceneFor(state: PlayersState, caster: Character): SheetPart[] {
  function rowOf({ id, name }: Ref): Detail {
    const character = state.characters.get(id);
    if (!character || character.secretFigures)
      return { label: name, text: conditionOf(state, id) || (character ? 'not known' : 'unharmed') };
    const parts = cardParts(cardOf(state, character), joined(harmCounts(character.harm)));
    return { label: name, text: joined([...parts, ...effectsOn(state, id)]) || 'unharmed' };
  }
  const here = othersHere(state, caster);
  return [
    { title: 'Others here', rows: here.filter(({ id }) => !isInParty(state, id)).map(rowOf) },
    { title: 'Party', rows: here.filter(({ id }) => isInParty(state, id)).map(rowOf) },
    {
      title: 'Sources',
      rows: ALL_SYSTEMS.flatMap((system) => system.scene?.listed(playersMoment(state)) ?? []),
    },
  ].filter(({ rows }) => rows.length > 0);
}

/**
 * The stored pictures are too large for a phone. It gets a small copy of the map by another route, and no
 * portraits.
 */
const withoutFiles = (map: SeenMap): SeenMap => ({
  ...map,
  image: map.image && { ...map.image, file: '' },
  markers: map.markers.map((each) => ({ ...each, look: each.look && { ...each.look, portrait: null } })),
});

function meterOf(state: PlayersState, caster: Character, system: System): SeatView['meter'] {
  const { chart } = SYSTEMS[system];
  return {
    label: chart.figure,
    tone: PROJECTIONS[system].asking.tone,
    value: chart.value(state, caster),
    most: chart.ceiling(caster) ?? null,
  };
}

export function seatView(state: PlayersState, caster: Character, stage: Stage): Omit<SeatView, 'latest'> {
  const systems = systemsOf(state, caster);
  const fight = fightFor(state, caster);
  return {
    name: caster.name,
    colour: caster.colour,
    meter: systems[0] ? meterOf(state, caster, systems[0]) : null,
    condition: conditionOf(state, caster.id),
    where: joined([stage.map.name, clockFace(state.clock, !!fight)]),
    fight,
    fallen: state.fallen.has(caster.id),
    map: hasMap(state) ? withoutFiles(stage.map) : null,
    aiming: stage.aiming({ casterId: caster.id, targetIds: [], drawIds: [], across: 0 }),
    scene: sceneFor(state, caster),
    forms: systems.map((system) => formOf(state, caster, system, stage)),
  };
}
