import type { LastCast, Step, TableView } from '#shared/views/table';
import { systemOf } from './alterations/applied';
import { characterView } from './characters/view';
import type { Entry } from './entry';
import { isHousekeeping, labelOf, lineOf } from './history/tell';
import type { Ledger } from './ledger';
import { sceneView } from './map/view';
import { activeViews, dueView, waitingViews } from './spells/view';
import { ref } from './state';
import { rulingOf } from './wellspring/commands';

const LATEST = 8;

/** Up to `count` of the newest live entries that `pick` makes something of, newest first. */
export function newest<T>({ live }: Ledger, count: number, pick: (entry: Entry) => T | null): T[] {
  const picked: T[] = [];
  for (let index = live.length - 1; index >= 0 && picked.length < count; index--) {
    const entry = live[index];
    const made = entry && pick(entry);
    if (made) picked.push(made);
  }
  return picked;
}

function lastCast(ledger: Ledger): LastCast | null {
  const entry = ledger.amendable;
  if (entry?.fact.type === 'cast.wellspring') {
    const { fact } = entry;
    return {
      system: 'wellspring',
      line: lineOf(ledger, entry),
      amends: !!entry.replaces,
      ruling: rulingOf(ledger.state, fact, entry.id),
      rolled: fact.rolled.outcome,
      harm: fact.payment.overdraw + fact.backlash,
      placed: fact.harm,
      target: fact.target.name,
    };
  }
  if (entry?.fact.type !== 'cast.normality') return null;
  const sides = entry.fact.sides.map(
    ({ caster, success, shaken, voided, consequence, taken }, index, all) => ({
      ...{ casterId: caster.id, name: caster.name, success, shaken, voided, consequence, taken },
      tied: all[index - 1]?.taken === taken,
    }),
  );
  return { system: 'normality', line: lineOf(ledger, entry), amends: !!entry.replaces, sides };
}

/** The present moment of a campaign. Its size follows the party and the scene, never the length of the ledger. */
export function tableView(ledger: Ledger): TableView {
  const { state } = ledger;
  const { name, systems, units, clock, rules, session } = state;
  const step = (entry: Entry | undefined): Step | null =>
    entry ? { id: entry.id, label: labelOf(entry, units) } : null;
  return {
    ...{ id: ledger.id, name, systems, units, clock, rules },
    session: {
      number: session.number,
      title: state.titles.get(session.number) ?? '',
      started: session.started,
    },
    undo: step(ledger.undoable),
    redo: step(ledger.redoable.at(-1)),
    characters: [...state.characters.values()].map((character) => characterView(state, character)),
    scenes: [...state.scenes.values()].map(ref),
    scene: sceneView(state),
    waiting: waitingViews(state),
    active: activeViews(state),
    standing: [...state.standing.values()].filter(({ alteration }) => systems.includes(systemOf(alteration))),
    due: dueView(state),
    latest: newest(ledger, LATEST, (entry) => (isHousekeeping(entry) ? null : lineOf(ledger, entry))),
    lastCast: lastCast(ledger),
  };
}
