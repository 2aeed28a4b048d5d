import { ref } from '#shared/model/basics';
import type { Step, TableView } from '#shared/views/table';
import { namesKnown, newName, staleCards } from './as-they-see';
import { momentOf, newest, type ReadonlyCampaign } from '../fold/campaign-ledger';
import { characterView } from '../systems/cards';
import { behaviourOf, type Entry } from '../fold/entry';
import { pageOfCast } from '../book/pages';
import { labelOf, lineOf } from '../history/describe';
import { hasTeller } from '../players/entries';
import { resultViews } from '../results/view';
import { isHousekeeping } from '../story/account';
import { ALL_SYSTEMS, bySystem, type State } from '../systems';
import { alters } from '../table/alterations/applied';
import { fightView } from '../table/fights/order';
import { tokenViews } from '../table/harm/view';
import { withPresentNames } from '../table/names';
import { propsAtHand } from '../table/scenes/places';
import { mapView } from '../table/scenes/view';
import { isKnown } from '../table/seen';
import { zones } from '../table/spells/triggers';
import { activeViews, dueView, noLongerWaiting, waitingViews } from '../table/spells/view';
import { firstRecorded } from '../table/sessions/numbers';
import { isSecret, sceneOf, stageOf } from '../table/state';

const LATEST = 8;

const isUnmet = (state: State, id: string): boolean => isSecret(state, id) || !isKnown(state, id);

/** One moment of a campaign. Its size follows the party and the scene, never the length of the ledger. A past one has no results to answer. */
export function tableView(ledger: ReadonlyCampaign, isPast = false): TableView {
  const now = momentOf(ledger);
  const { state } = now;
  const stage = stageOf(state);
  const waiting = waitingViews(now);
  const props = propsAtHand(state);
  const conditions = waiting.flatMap((spell) => spell.conditions);
  const { name, systems, units, clock, rules, session } = state;
  const last = ledger.live.at(-1);
  const step = (entry: Entry | undefined): Step | null =>
    entry
      ? {
          id: entry.id,
          label: labelOf(state, entry),
          isCast: !!behaviourOf(entry.fact).isCast,
          isUntold: !!entry.onlyFor && hasTeller(entry.fact),
        }
      : null;
  const standing = [...state.standing.values()].filter(({ alteration }) =>
    systems.some((system) => alters(system, alteration)),
  );
  const latest = newest(ledger, LATEST, (entry) =>
    isHousekeeping(entry) || entry.inert === 'moot' ? null : lineOf(now, entry),
  );
  return {
    id: ledger.id,
    name,
    systems,
    units,
    clock,
    rules,
    ownRules: state.ownRules,
    session: {
      number: session.number,
      recorded: firstRecorded(state, session.number),
      title: state.titles.get(session.number) ?? '',
      started: session.started,
      lastPlayAt: session.lastPlayAt,
    },
    undo: step(ledger.undoable),
    redo: step(ledger.redoable),
    characters: [...state.characters.values()].map((character) =>
      characterView(state, character, isUnmet(state, character.id)),
    ),
    scenes: [...state.scenes.values()].map((scene) => ({
      ...ref(scene),
      hidden: state.secrets.has(scene.id),
    })),
    stage: stage ? ref(stage) : null,
    scene: {
      ...mapView(
        now,
        ALL_SYSTEMS.flatMap((system) => system.scene?.markers(now) ?? []),
      ),
      id: state.sceneId,
      hidden: state.secrets.has(state.sceneId),
      props: props.map(({ id, name, carrierId }) => ({
        id,
        name,
        carrierId,
        secret: state.secrets.has(id),
        unmet: isUnmet(state, id),
      })),
      tokens: tokenViews(state),
      zones: zones(state),
      notes: sceneOf(state).notes,
      fight: fightView(state),
    },
    waiting,
    active: activeViews(now),
    pastSpells: noLongerWaiting(state).length,
    standing: withPresentNames(state, standing).map((each) => ({
      ...each,
      secret: state.secrets.has(each.id),
    })),
    due: dueView(now, (castId, cast) => (isPast ? null : pageOfCast(ledger, castId, cast)?.harm)),
    knownAs: namesKnown(state, [
      ...state.characters.values(),
      ...props,
      ...state.scenes.values(),
      ...conditions,
    ]),
    staleCards: staleCards(ledger),
    newName: newName(ledger),
    latest,
    righted: last?.fact.type === 'table.righted' ? last.fact.changes : [],
    results: isPast ? [] : resultViews(now, latest.find(({ isCast }) => isCast)?.id),
    magic: bySystem<'table'>((system) => system.view(now)),
  };
}
