/** The calls about the tables of the rules. */
import { z } from 'zod';
import { Id, listOf, Note, System, Text } from '../model/basics';
import { Alteration } from '../model/spell';
import { Rules, TableName } from '../model/systems';
import type { RuleChange, RulesTable, TableReading } from '../views/rules';
import { edit, gives, nothing, of, upload, delivery } from './schema';

const EditedRow = of({ id: Id.nullable(), cells: listOf(Text) });
export type EditedRow = z.infer<typeof EditedRow>;

const EditedTable = of({ table: TableName, rows: listOf(EditedRow) });
export type EditedTable = z.infer<typeof EditedTable>;

const EditedTables = z.array(EditedTable).max(TableName.options.length);

export const rulesCommands = {
  /** `others` were pasted with it, and are saved and undone with it. */
  'rules.edit': of({ ...EditedTable.shape, others: EditedTables.default([]) }),
  'rules.addPreset': of({ system: System, preset: Alteration }),
  'rules.write': of(edit({ text: Note })),
  'rules.reset': of({ table: TableName }),
  'rules.import': of({ rules: Rules.partial() }),
};

export const rulesQueries = {
  'rules.tables': gives<RulesTable[]>()(nothing),
  'rules.check': gives<TableReading[]>()(of({ edits: EditedTables })),
  'rules.preview': gives<{ rules: Partial<Rules>; changes: RuleChange[] }>()(of(upload)),
};

export const rulesServices = {
  'rules.export': delivery(nothing),
};
