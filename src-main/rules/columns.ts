/** How a table of the rules is shown, typed and credited. */
import { distance } from '#shared/format/distance';
import { comparable, list, number, signed } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { Ref, Units } from '#shared/model/basics';
import type { Rules, TableName } from '#shared/model/systems';
import { readDistance, readDuration, readWhole } from '#shared/quantities';
import { refuse, type Cell } from '#shared/result';
import type { Field, Provenance, RulesTable } from '#shared/views/rules';
import { roundFeet } from './geometry';
import type { RowKind } from './rows';

export type Value = string | number | boolean | Ref[];
export type Row = Record<string, Value>;

/** Where a default comes from: the same for the whole column, or by the row's name. */
export type Credit = Provenance | ((rowName: string) => Provenance);

export interface Column extends Field {
  show(value: Value, rules: Rules, units?: Units): string;
  read(text: string, rules: Rules, units?: Units): Value;
  credit: Credit;
  /** Whether a rule pack may leave it out. */
  optional?: boolean;
}

export interface TableLayout extends Pick<RulesTable, 'section' | 'title' | 'help' | 'shape'> {
  /** Set when other things refer to its rows, which then have ids. */
  rowKind?: RowKind;
  /** The first column names the row. */
  columns: Column[];
}

/** Why some rules make no sense, at the cell that is wrong. */
export interface Flaw {
  table: TableName;
  cell: Cell;
  reason: string;
}

/** One system's share of the rules. */
export interface RuleSet<R> {
  defaults: R;
  layouts: Record<keyof R, TableLayout>;
  /** `edited` is the table just typed, on which a clash between two tables is reported. */
  flaws(rules: R, edited: TableName | null): Iterable<Flaw>;
}

const column =
  (read: Column['read'], show: (value: number, units: Units) => string, holds: Field['holds']) =>
  (key: string, label: string, credit: Credit): Column => ({
    key,
    label,
    credit,
    aliases: [],
    holds,
    ifEmpty: null,
    choices: null,
    read,
    show: (value, _, units = 'ft') => (typeof value === 'number' ? show(value, units) : String(value)),
  });

export const textColumn = column((text) => text.trim(), String, 'text');
export const wordColumn = column((text) => text.trim(), String, 'word');
export const wholeColumn = column(readWhole, number, 'count');
export const amountColumn = column(readWhole, signed, 'count');
export const timeColumn = column(readDuration, duration, 'time');
export const feetColumn = column(
  (text, _, units = 'ft') => roundFeet(readDistance(text, units)),
  distance,
  'distance',
);

/** The column, with other headings that a spreadsheet may give it. */
export const alsoCalled = (named: Column, ...aliases: string[]): Column => ({ ...named, aliases });

export function choiceColumn(key: string, label: string, credit: Credit, options: [Value, string][]): Column {
  const choices = options.map(([, name]) => name);
  return {
    ...textColumn(key, label, credit),
    choices,
    show: (value) => options.find(([each]) => each === value)?.[1] ?? '',
    read: (text) =>
      options.find(([, name]) => comparable(name) === comparable(text.trim()))?.[0] ??
      refuse(`“${text.trim()}” is not a choice here. The choices are ${list(choices)}.`),
  };
}

export const yesNoColumn = (key: string, label: string, credit: Credit): Column =>
  choiceColumn(key, label, credit, [
    [false, 'No'],
    [true, 'Yes'],
  ]);
