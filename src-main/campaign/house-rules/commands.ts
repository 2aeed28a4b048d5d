import { distinct } from '#shared/format/text';
import type { Rules, TableName } from '#shared/model/systems';
import { NO_CHANGE, refuse } from '#shared/result';
import { DEFAULT_RULES } from '../../rules/rule-sets';
import { SYSTEMS, type State } from '../systems';
import { alters } from '../table/alterations/applied';
import type { TableFact } from '../table/facts';
import type { Commands } from '../table/handlers';
import { NO_ID, readTable } from './cells';
import { changedTables, merged } from './merge';
import { newlyMissed } from './uses';

function change(
  state: State,
  how: 'edited' | 'reset' | 'imported',
  tables: Partial<Rules>,
  edited: TableName | null = null,
): TableFact {
  const next = merged(state, tables, edited);
  const changed = changedTables(state.rules, next);
  if (changed.length === 0) refuse(NO_CHANGE);
  return {
    type: 'rules.changed',
    how,
    tables: Object.fromEntries(changed.map((name) => [name, next[name]])),
    missed: distinct(changed.flatMap((name) => newlyMissed(state, next, name))),
  };
}

export const rulesCommands = {
  'rules.edit'({ table, rows, others }, { state }) {
    const read = [{ table, rows }, ...others].map((edit) => readTable(state, edit.table, edit.rows));
    return change(state, 'edited', Object.assign({}, ...read), table);
  },
  'rules.addPreset'({ system, preset }, { state }) {
    if (!alters(system, preset)) refuse('That kind of magic is not altered in that way.');
    return change(state, 'edited', SYSTEMS[system].rules.withPreset(state.rules, { ...preset, id: NO_ID }));
  },
  'rules.reset': ({ table }, { state }) => change(state, 'reset', { [table]: DEFAULT_RULES[table] }),
  'rules.import': ({ rules }, { state }) => change(state, 'imported', rules),
} satisfies Partial<Commands<TableFact, State>>;
