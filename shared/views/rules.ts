import type { System } from '../model/basics';
import type { TableName } from '../model/systems';

export type Provenance = 'Book' | 'Ruling' | 'Stand-in' | 'Yours';

export interface Field {
  key: string;
  label: string;
  /** Other headings that a spreadsheet may give this column. */
  aliases: string[];
  holds: 'text' | 'count' | 'distance' | 'time';
  /** Set when the cell is a choice rather than typed. */
  choices: string[] | null;
  narrow: boolean;
}

export interface RulesTable {
  name: TableName;
  system: System;
  title: string;
  help: string;
  /** `rows` can grow and shrink, `fixed` cannot, and `settings` is one row shown as a form. */
  shape: 'rows' | 'fixed' | 'settings';
  fields: Field[];
  /** A row has an id if other things refer to it. */
  rows: { id: string | null; cells: { text: string; mark: Provenance }[] }[];
  edited: boolean;
  /** A sentence for each row that is gone from this table and still in use. */
  missed: string[];
}

export interface RuleChange {
  table: string;
  removed: string[];
  added: string[];
  missed: string[];
}
