/** Showing a scene, and the Director's word on what the players know. */
import { joined } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { NO_CHANGE, refuse } from '#shared/result';
import type { Untold } from '#shared/views/ledger';
import type { CampaignContext, CampaignMoment } from '../fold/campaign-ledger';
import { behaviourOf, type Entry } from '../fold/entry';
import { isUntold } from '../ledger/entry';
import { canBeTold } from '../players/entries';
import type { State } from '../systems';
import type { TableFact } from '../table/facts';
import type { Commands, Queries } from '../table/handlers';
import { numbered } from '../table/numbering';
import { isInView } from '../table/scenes/in-view';
import { findMarker, findThing, markerOf } from '../table/scenes/places';
import { aliasOf, isKnown } from '../table/seen';
import {
  secretlyFor,
  characterOf,
  isInParty,
  isOnStage,
  isSecret,
  sceneOf,
  type Scene,
} from '../table/state';
import { isNoteworthy } from '../story/account';
import { entriesOf, isPlayed } from '../story/sessions';
import { directorsWording, labelOf } from './describe';

function untoldRow(state: State, scene: Scene | undefined, entry: Entry): Untold {
  const { id, clock, fact } = entry;
  const behaviour = behaviourOf(fact);
  const subjects = behaviour.subjects?.(fact, state) ?? [];
  const isNamed = (id: string): boolean => subjects.includes(id) || !isSecret(state, id);
  const strangers = [...new Set(behaviour.involves?.(fact, id, state))].flatMap((id) =>
    id !== null && isNamed(id) && !isKnown(state, id) && !(scene && isInView(state, scene, id)) ? id : [],
  );
  return {
    id,
    clock,
    text: joined([labelOf(state, entry), directorsWording(state, fact).wording.cameOf]),
    ticked: subjects.length > 0 && subjects.every((id) => isInParty(state, id) && !isSecret(state, id)),
    reveals: strangers.flatMap((id) => findMarker(state, id)?.name ?? []),
  };
}

/** The place of the entry that last put a scene on stage, or -1. */
const lastShowing = ({ ledger }: CampaignMoment, sceneId: string): number =>
  ledger.live.findLastIndex(
    ({ fact, onlyFor }) => fact.type === 'scene.shown' && fact.scene.id === sceneId && !onlyFor,
  );

/** What is marked secret is left out, as it would have been untold on stage too. */
function playedBackstage(now: CampaignMoment, sceneId: string): Untold[] {
  const { state, ledger } = now;
  const scene = sceneOf(state, sceneId);
  return ledger.live
    .slice(lastShowing(now, sceneId) + 1)
    .filter((entry) => entry.backstage === sceneId && entry.onlyFor && !entry.inert)
    .filter((entry) => canBeTold(entry) && isNoteworthy(entry.fact) && !state.secrets.has(entry.id))
    .map((entry) => untoldRow(state, scene, entry));
}

/**
 * The untold play of this session. Secret notes and preparation, such as entering a trap, were never played.
 */
function playedUntold({ state, ledger }: CampaignMoment): Untold[] {
  return entriesOf(ledger, state.session.number)
    .filter((entry) => entry.onlyFor && !entry.inert && isPlayed(entry) && entry.fact.type !== 'note.added')
    .filter((entry) => canBeTold(entry) && isNoteworthy(entry.fact))
    .map((entry) => untoldRow(state, undefined, entry));
}

function entryToTell({ ledger }: CampaignMoment, id: string): Entry {
  const entry = ledger.live[ledger.indexOf(id)] ?? refuse('That entry was undone.');
  return canBeTold(entry) ? entry : refuse('There is nothing in that entry for the players.');
}

function untold(now: CampaignMoment, entryIds: string[]): string[] {
  if (entryIds.some((id) => !entryToTell(now, id).onlyFor))
    refuse('The players have been told that already.');
  return [...new Set(entryIds)];
}

function takingBack(now: CampaignMoment, entryId: string): TableFact {
  const entry = entryToTell(now, entryId);
  if (isUntold(entry)) refuse('The players were not told that.');
  const casters = now.castsOf(entry.fact).map(({ caster }) => caster);
  const keptBy = entry.backstage || entry.onlyFor ? [] : secretlyFor(now.state, casters);
  return { type: 'play.takenBack', entryId, label: labelOf(now.state, entry), keptBy };
}

function revealing(now: CampaignMoment, id: string): TableFact {
  const { state } = now;
  const { name } = markerOf(state, id);
  const isNumbered = state.props.get(id)?.role === 'token' || state.characters.get(id)?.npc;
  const wanted = { name, secret: false, isCharacter: state.characters.has(id) };
  const { names, renumbered } = isNumbered ? numbered(now, wanted, id) : { names: [], renumbered: [] };
  const thing = { id, name };
  const [numberedName = name] = names;
  return {
    type: 'thing.revealed',
    thing,
    renumbered: numberedName === name ? renumbered : [...renumbered, { id, name: numberedName }],
  };
}

export const tellingQueries = {
  'scene.played': ({ sceneId }, now) => playedBackstage(now, sceneId),
  'session.untold': (_, now) => playedUntold(now),
} satisfies Partial<Queries<State, CampaignContext>>;

export const tellingCommands = {
  'scene.show'({ sceneId, tellIds }, now) {
    const { state } = now;
    const scene = ref(sceneOf(state, sceneId));
    if (isOnStage(state, sceneId)) refuse(`The players see ${scene.name} already.`);
    const ticked = (): string[] =>
      playedBackstage(now, sceneId).flatMap(({ id, ticked }) => (ticked ? id : []));
    return { type: 'scene.shown', scene, toldIds: tellIds ? untold(now, tellIds) : ticked() };
  },

  // Its follow-ups are checked here, so that nothing is recorded unless all of it can be.
  'session.end'({ awards, tellIds }, now) {
    for (const { characterId } of awards) characterOf(now.state, characterId);
    untold(now, tellIds);
    return { type: 'session.ended' };
  },

  'play.tell': ({ entryIds }, now) => ({ type: 'play.told', toldIds: untold(now, entryIds) }),
  'play.takeBack': ({ entryId }, now) => takingBack(now, entryId),

  'thing.reveal': ({ id }, now) => revealing(now, id),
  // A scene that was shown by mistake is taken back with all that they saw in it.
  'thing.takeBack'({ id }, now) {
    const { state, ledger } = now;
    const thing = ref(findThing(state, id) ?? refuse('That does not exist.'));
    if (!state.seen.table.met.has(id)) refuse(`The players have not met ${thing.name}.`);
    const showing = ledger.live[lastShowing(now, id)];
    return showing ? takingBack(now, showing.id) : { type: 'thing.takenBack', thing };
  },

  'name.tell'({ id }, { state }) {
    const thing = ref(findThing(state, id) ?? refuse('That does not exist.'));
    return aliasOf(state, thing) === null ? refuse(NO_CHANGE) : { type: 'name.told', thing };
  },

  'curtain.raise': () => ({ type: 'curtain.raised' }),

  // A spell or a standing Alteration has the id of the entry that made it, so hiding it takes that entry
  // back.
  'secret.set'({ id, secret }, now) {
    const { state, ledger } = now;
    const thing = findThing(state, id);
    const entry = thing ? undefined : ledger.live[ledger.indexOf(id)];
    if (entry && secret && !isUntold(entry)) return takingBack(now, id);
    if (entry && !secret && entry.onlyFor) return { type: 'play.told', toldIds: untold(now, [id]) };
    const made =
      state.standing.get(id)?.alteration.reason ?? (state.spells.get(id) ?? state.past.get(id))?.name;
    const name =
      thing?.name ?? made ?? (entry && labelOf(state, entry)) ?? refuse('That cannot be made secret.');
    return { type: 'secret.set', id, name, secret };
  },
} satisfies Partial<Commands<TableFact, State, CampaignContext>>;
