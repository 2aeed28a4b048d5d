import type { System } from '../model/basics';
import type { Provenance, TableName } from '../model/rules';

export interface Field {
  key: string;
  label: string;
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
  rows: { text: string; mark: Provenance }[][];
  edited: boolean;
}

export interface RuleChange {
  table: string;
  removed: string[];
  added: string[];
}
