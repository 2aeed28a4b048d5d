/** The player window, made from the players' table alone. */
import { asTold, mostWeighty, sessionName } from '#shared/format/story';
import type { SessionNumber } from '#shared/model/session';
import type { PlayersView } from '#shared/views/app';
import type { Description } from '#shared/views/ledger';
import { STORY, type Account } from '../chronicle/chronicle';
import { cardOf } from '../systems/cards';
import { previouslyOf, spellText } from '../story/previously';
import { ALL_SYSTEMS } from '../systems';
import { fightView } from '../table/fights/order';
import { activeCharacters, isHere } from '../table/state';
import type { Terms } from './offer';
import { effectsOn, Stage } from './stage';
import { playersMoment, type PlayersState } from './moment';
import type { PlayersTable } from './table';

const LATEST = 4;
/** The most lines that "Previously" shows. More could not be read from across a table. */
const MOST_RECALLED = 10;

function sceneOf(state: PlayersState, offer: Terms | null): PlayersView['scene'] {
  const stage = new Stage(state);
  const listed = ALL_SYSTEMS.flatMap((system) => system.scene?.listed(playersMoment(state)) ?? []);
  return { ...stage.map, ...stage.aiming(offer), listed, frame: null };
}

function recalled({ chronicle, state }: PlayersTable, session: SessionNumber): PlayersView['previously'] {
  const { recap } = previouslyOf(chronicle, state, session);
  const story = recap?.sections.find(({ title }) => title === STORY)?.items ?? [];
  const kept = mostWeighty(story).slice(0, MOST_RECALLED);
  return {
    title: recap ? sessionName(recap) : '',
    lines: story
      .filter((line) => kept.includes(line))
      .map((line) => ({ heading: line.heading, text: asTold(line) })),
    more: story.length - kept.length,
  };
}

const isResult = ({ casts, story }: Account): boolean => casts.length > 0 || story[0]?.kind === 'recording';

/** A fall or a consequence. It belongs to the result before it, and so does not push that off the screen. */
const isAftermath = ({ description, story: [story] }: Account): boolean =>
  story?.kind === 'fall' || (description.kind === 'note' && story?.kind === 'plain');

/** An entry in one line. For a cast, that has the Harm and any complication in place of the price. */
export function briefly(account: Account): Description {
  const { description } = account;
  return { ...description, aside: description.outcome ? account.cameOf : description.aside, details: [] };
}

/** All that the player window is given. `opening` is the session whose "Previously" is being shown, if one is. */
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
