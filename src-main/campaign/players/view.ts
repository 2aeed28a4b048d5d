import { duration, inRounds, onTargetsText } from '#shared/format';
import { ref } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import { refuse } from '#shared/result';
import type { Offer, PlayersView } from '#shared/views/app';
import type { Plan } from '#shared/views/plan';
import { momentOf, newest, type CampaignMoment, type ReadonlyCampaign } from '../campaign-ledger';
import { ALL_SYSTEMS, SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import type { Moment } from '../table/moment';
import { resolveTargets } from '../table/scenes/places';
import { mapView } from '../table/scenes/view';
import { castingCharacter } from '../table/spells/cast';
import { spellRef } from '../table/spells/record';
import { activeCharacters, type Scene, type Spell } from '../table/state';
import type { Visibility } from '../table/visibility';
import { playersOf } from './audience';

const LATEST = 4;

/** A spell as it was when the Director offered it. Later typing does not reach it. */
export interface StandingOffer extends Offer {
  casterId: string;
  /** Those that the players know. */
  targetIds: string[];
  sceneId: string;
  /** Whether all that it names is still known, and by the same name. */
  isCurrent(later: Visibility): boolean;
}

const planOffer = ({ summary, grid, remedies }: Plan): Offer => ({
  title: 'what can be done',
  details: [
    ...summary,
    ...remedies.slice(0, 2).map(({ text, promise }) => ({ label: 'Or', text: `${text}: ${promise}` })),
  ],
  grid,
});

export function makeOffer(ledger: ReadonlyCampaign, draft: Draft, plan = false): StandingOffer {
  const now = momentOf(ledger);
  const { state, visibility } = now;
  const { id: casterId, name } = castingCharacter(state, draft);
  if (draft.secret) refuse('This spell is secret. Untick Secret to offer it.');
  if (visibility.hidesFigures(casterId))
    refuse(`The figures of ${name} are secret, so there is no bargain to show.`);
  if (visibility.hides(state.sceneId)) refuse('This scene is hidden. Show it to the players first.');
  const { title, ...offer } = plan
    ? planOffer(SYSTEMS[draft.system].plan(now, draft, true))
    : SYSTEMS[draft.system].offer(now, draft);
  const text = JSON.stringify([name, title, offer]);
  const things = [state.characters, state.props, state.conditions, state.spells, state.scenes].flatMap(
    (each) => [...each.values()].map(ref),
  );
  const named = things.filter(
    (each) => text.includes(JSON.stringify(each.name).slice(1, -1)) && visibility.nameOf(each) === each.name,
  );
  return {
    ...offer,
    isCurrent: (later) =>
      visibility.agreesWith(later) && named.every((each) => later.nameOf(each) === each.name),
    title: `${name}: ${title}`,
    casterId,
    targetIds: resolveTargets(state, draft.targets).flatMap(({ id }) =>
      id && !visibility.hides(id) ? id : [],
    ),
    sceneId: state.sceneId,
  };
}

/** An offer goes with anything in it that has been hidden or renamed since. */
export const isStillOpen = (
  { visibility }: Moment,
  { casterId, targetIds, sceneId, isCurrent }: StandingOffer,
): boolean =>
  !visibility.hidesFigures(casterId) &&
  ![...targetIds, sceneId].some((id) => visibility.hides(id)) &&
  isCurrent(visibility);

/** The scene that the players see, if there is one. */
export function stageOf({ state, visibility }: Moment): Scene | undefined {
  return visibility.hides(state.stageId) ? undefined : state.scenes.get(state.stageId);
}

/** What the spells that the players know leave on someone. A maker whose figures are secret keeps the amount. */
const effectsOn = ({ state, visibility }: Moment, id: string): string[] =>
  [...state.spells.values()].flatMap((spell) => {
    const { status, onTargets, targets, maker } = spell;
    if (
      status !== 'active' ||
      !onTargets ||
      !targets.some((each) => each.id === id) ||
      visibility.hidesSpell(spellRef(spell))
    )
      return [];
    return visibility.hidesFigures(maker.id) ? onTargets.label : onTargetsText(onTargets);
  });

/** Markers are numbered afresh, as an id would tell how many were left out. */
function sceneFor(now: CampaignMoment, sceneId: string, offer: StandingOffer | null): PlayersView['scene'] {
  const there = { ...now, state: { ...now.state, sceneId } };
  const { name, image, unitsPerFoot, markers } = mapView(
    there,
    ALL_SYSTEMS.flatMap((system) => system.markers(there)),
  );
  const known = markers.filter(({ id }) => !now.visibility.hides(id));
  const numbers = new Map<string | null | undefined, string>(
    known.map(({ id }, index) => [id, String(index)]),
  );
  const parts = ALL_SYSTEMS.map((system) => system.onStage(there, known));
  return {
    name,
    unitsPerFoot,
    image: image && { ...image, name: 'the map' },
    markers: known.map((marker, index) => ({
      ...marker,
      id: String(index),
      effects: effectsOn(now, marker.id),
      // Who is a foe is for the players to find out.
      stance: marker.stance && (now.state.characters.get(marker.id)?.npc === false ? 'friend' : 'bystander'),
      carrierId: numbers.get(marker.carrierId) ?? null,
    })),
    overlay: parts.find(({ overlay }) => overlay)?.overlay ?? null,
    listed: parts.flatMap(({ listed }) => listed),
    casterId: numbers.get(offer?.casterId) ?? null,
    targetIds: offer?.targetIds.flatMap((id) => numbers.get(id) ?? []) ?? [],
  };
}

function timeLeft({ status, until }: Spell, clock: number, fighting: boolean): string {
  if (status === 'waiting') return 'waiting';
  return until === null ? 'permanent' : `${(fighting ? inRounds : duration)(until - clock)} left`;
}

/** All that the player window is given. */
export function playersView(ledger: ReadonlyCampaign, offered: StandingOffer | null): PlayersView {
  const now = momentOf(ledger);
  const { state } = now;
  const players = playersOf(now);
  const stage = stageOf(now);
  const offer = offered && isStillOpen(now, offered) ? offered : null;
  const latest = newest(ledger, LATEST, players.account);
  const fight = stage && fightView({ ...state, sceneId: stage.id }, (id) => now.visibility.hides(id));
  return {
    name: state.name,
    fight: fight
      ? {
          round: fight.round,
          order: fight.order.map(({ name, acted, current }) => ({ name, acted, current })),
        }
      : null,
    clock: state.clock,
    scene: stage ? sceneFor(now, stage.id, offer) : null,
    party: activeCharacters(state)
      .filter(({ id, npc }) => !npc || stage?.roster.has(id) || stage?.places.has(id))
      .flatMap((character) => {
        const card = players.card(state, character);
        return card ? { ...card, effects: effectsOn(now, character.id) } : [];
      }),
    spells: [...state.spells.values()].flatMap((spell) => {
      const known = players.spell(spell);
      return known ? [{ label: known.name, text: timeLeft(spell, state.clock, !!fight) }] : [];
    }),
    offer: offer && { title: offer.title, details: offer.details, grid: offer.grid },
    latest: latest.map(({ description, upshot }) => ({ ...description, details: upshot })),
  };
}
