import { ref } from '#shared/model/basics';
import type { LastCast, Step, TableView } from '#shared/views/table';
import { momentOf, newest, type CampaignMoment, type ReadonlyCampaign } from './campaign-ledger';
import { characterView } from './cards';
import type { Entry } from './entry';
import { isHousekeeping, labelOf, lineOf } from './history/describe';
import { stageOf } from './players/view';
import { ALL_SYSTEMS, bySystem } from './systems';
import { alters } from './table/alterations/applied';
import { withPresentNames } from './table/names';
import { propsAtHand } from './table/scenes/places';
import { mapView } from './table/scenes/view';
import { zones } from './table/spells/triggers';
import { activeViews, dueView, waitingViews } from './table/spells/view';

const LATEST = 8;

function lastCast(now: CampaignMoment): LastCast | null {
  const entry = now.ledger.amendable;
  const [result] = ALL_SYSTEMS.flatMap((system) => (entry && system.result(now.state, entry)) ?? []);
  return entry && result ? { ...result, line: lineOf(now, entry), amends: !!entry.replaces } : null;
}

/** One moment of a campaign. Its size follows the party and the scene, never the length of the ledger. */
export function tableView(ledger: ReadonlyCampaign): TableView {
  const now = momentOf(ledger);
  const { state, visibility } = now;
  const stage = stageOf(now);
  const { name, systems, units, clock, rules, session } = state;
  const step = (entry: Entry | undefined): Step | null =>
    entry ? { id: entry.id, label: labelOf(state, entry) } : null;
  const standing = [...state.standing.values()].filter(({ alteration }) =>
    systems.some((system) => alters(system, alteration)),
  );
  return {
    id: ledger.id,
    name,
    systems,
    units,
    clock,
    rules,
    session: {
      number: session.number,
      title: state.titles.get(session.number) ?? '',
      started: session.started,
    },
    undo: step(ledger.undoable),
    redo: step(ledger.redoable),
    characters: [...state.characters.values()].map((character) => characterView(now, character)),
    scenes: [...state.scenes.values()].map((scene) => ({
      ...ref(scene),
      hidden: visibility.hides(scene.id),
    })),
    stage: stage ? ref(stage) : null,
    scene: {
      ...mapView(
        now,
        ALL_SYSTEMS.flatMap((system) => system.markers(now)),
      ),
      id: state.sceneId,
      hidden: visibility.hides(state.sceneId),
      props: propsAtHand(state).map(({ id, name, carrierId }) => ({ id, name, carrierId })),
      zones: zones(state),
    },
    waiting: waitingViews(now),
    active: activeViews(now),
    standing: withPresentNames(state, standing),
    due: dueView(now),
    latest: newest(ledger, LATEST, (entry) => (isHousekeeping(entry) ? null : lineOf(now, entry))),
    lastCast: lastCast(now),
    magic: bySystem<'table'>((system) => system.view(now)),
  };
}
