import type { System } from '../model/basics';
import type { TableName } from '../model/systems';
import type { Cell } from '../result';

export type Provenance = 'Rulebook' | 'Ruling' | 'Stand-in' | 'Yours';

export interface Field {
  key: string;
  label: string;
  /** Other headings that a spreadsheet may give this column. */
  aliases: string[];
  /** A `word` has no space in it, and `words` are references to such rows. */
  holds: 'text' | 'word' | 'words' | 'count' | 'distance' | 'time';
  /** Set when the cell is a choice rather than typed. */
  choices: string[] | null;
  /** What an empty cell means, where a figure may be left out. */
  ifEmpty: string | null;
}

/** Provenance as it is shown: once for the table, and for a column, a row or a cell only where that differs. */
export interface Marks {
  table: Provenance;
  columns: (Provenance | null)[];
  rows: { row: Provenance | null; cells: (Provenance | null)[] }[];
}

export interface RulesTable {
  name: TableName;
  system: System;
  /** The heading that it stands under. The tables of one section can be pasted together. */
  section: string;
  title: string;
  help: string;
  /** `rows` can grow and shrink, `fixed` cannot, and `settings` is one row shown as a form. */
  shape: 'rows' | 'fixed' | 'settings';
  fields: Field[];
  /** A row has an id if other things refer to it. */
  rows: { id: string | null; cells: { text: string; mark: Provenance }[] }[];
  marks: Marks;
  edited: boolean;
  /** A sentence for each row that is gone from this table and still in use. */
  missed: string[];
}

/** Why a table, as it is typed, is refused. */
export interface Problem {
  reason: string;
  cell?: Cell;
}

/** What the rules make of a table that is not yet saved. It has no cells if it has a problem. */
export interface TableReading {
  cells: string[][];
  missed: string[];
  problem: Problem | null;
}

export interface RuleChange {
  table: string;
  removed: string[];
  added: string[];
  missed: string[];
}
