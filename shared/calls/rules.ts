/** The calls about the tables of the rules, as they are typed or pasted. */
import { z } from 'zod';
import { Id, listOf, Text } from '../model/basics';
import { TableName } from '../model/systems';
import type { TableReading } from '../views/rules';
import { gives, of } from './schema';

const EditedRow = of({ id: Id.nullable(), cells: listOf(Text) });
export type EditedRow = z.infer<typeof EditedRow>;

const EditedTable = of({ table: TableName, rows: listOf(EditedRow) });
export type EditedTable = z.infer<typeof EditedTable>;

const EditedTables = z.array(EditedTable).max(TableName.options.length);

export const tableEditCommands = {
  /** `others` were pasted with it, and are saved and undone with it. */
  'rules.edit': of({ ...EditedTable.shape, others: EditedTables.default([]) }),
};

export const tableEditQueries = {
  'rules.check': gives<TableReading[]>()(of({ edits: EditedTables })),
};
