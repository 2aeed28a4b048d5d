/** The player window, made from the players' table alone. */
import { mostWeighty, onTargetsText, sessionName } from '#shared/format';
import type { PlayersView } from '#shared/views/app';
import type { Description } from '#shared/views/ledger';
import { STORY, type Account } from '../book/book';
import { cardOf } from '../cards';
import { previouslyOf, spellText } from '../story/previously';
import { ALL_SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import { mapFeet } from '../table/scenes/places';
import { mapView } from '../table/scenes/view';
import { activeCharacters, isHere } from '../table/state';
import type { Terms } from './offer';
import { playersMoment, type PlayersState } from './state';
import type { PlayersTable } from './table';

const LATEST = 4;
/** More could not be read from across a table. */
const MOST_RECALLED = 10;

export const effectsOn = (state: PlayersState, id: string): string[] =>
  [...state.spells.values()].flatMap(({ status, onTargets, targets }) =>
    status === 'active' && onTargets && targets.some((each) => each.id === id)
      ? onTargetsText(onTargets)
      : [],
  );

/** Markers are numbered afresh, as an id would tell how many were left out. */
function sceneOf(state: PlayersState, offer: Terms | null): PlayersView['scene'] {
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
  const drawn = sources.filter(({ id }) => offer?.drawIds.includes(id) && !offer.targetIds.includes(id));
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

function recalled({ book, state }: PlayersTable, session: number): PlayersView['previously'] {
  const { recap } = previouslyOf(book, state, session);
  const story = recap?.sections.find(({ title }) => title === STORY)?.items ?? [];
  const kept = mostWeighty(story).slice(0, MOST_RECALLED);
  return {
    title: recap ? sessionName(recap) : '',
    lines: story.filter((line) => kept.includes(line)).map(({ heading, text }) => ({ heading, text })),
    more: story.length - kept.length,
  };
}

const isResult = ({ casts, story }: Account): boolean => casts.length > 0 || story[0]?.kind === 'recording';

/** A fall or a consequence, which goes with the result before it. */
const isAftermath = ({ description, story: [story] }: Account): boolean =>
  story?.kind === 'fall' || (description.kind === 'note' && story?.kind === 'plain');

/** A cast's line has what came of it, and not its price. */
const briefly = ({ description, cameOf }: Account): Description => ({
  ...description,
  aside: description.outcome ? cameOf : description.aside,
  details: [],
});

/** All that the player window is given. `opening` is the session whose Previously they are shown. */
export function playersView(
  table: PlayersTable,
  offer: (Terms & { isOutdated: boolean; isBehindResult: boolean }) | null,
  opening: number | null = null,
): PlayersView {
  const { state } = table;
  const fight = fightView(state);
  const latest = table.latest(LATEST);
  const last = latest.find((account) => !isAftermath(account));
  const result = last && isResult(last) && (!offer || offer.isBehindResult) ? last : null;
  return {
    name: state.name,
    fight: fight && {
      round: fight.round,
      order: fight.order
        .filter(({ fallen, current }) => current || !fallen)
        .map(({ name, acted, current }) => ({ name, acted, current })),
    },
    clock: state.clock,
    scene: state.stageId ? sceneOf(state, offer) : null,
    party: activeCharacters(state)
      .filter((character) => !character.secretFigures && isHere(state, character))
      .map((character) => ({ ...cardOf(state, character), effects: effectsOn(state, character.id) })),
    spells: [...state.spells.values()].map((spell) => ({
      label: spell.name,
      text: spellText(spell, state.clock, !!fight),
    })),
    offer: offer && { ...offer.words, isOutdated: offer.isOutdated },
    previously: opening === null ? null : recalled(table, opening),
    result: result && { ...result.description, aside: result.basis, details: result.upshot },
    latest: latest.filter((account) => account !== result).map(briefly),
  };
}
