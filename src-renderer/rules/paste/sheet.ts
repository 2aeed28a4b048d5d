/** Reads pasted text into cells, and finds the headings among them. */
import { parse } from 'csv-parse/browser/esm/sync';
import { comparable } from '#shared/format';
import { fieldsNamed, type Layout } from './headings';

/** How far down the headings are looked for, below any title. */
const TOP_LINES = 10;

export interface Sheet {
  /** All of one length. Empty lines are kept, as they hold a lone column's cells in their places. */
  lines: string[][];
  /** The line that holds the headings, if any does. */
  top: number;
  /** `certain` cannot be a row of the table, and the others are guesses that the Director may overrule. */
  headings: 'certain' | 'likely' | 'unlikely';
}

export const filled = (line: string[]): string[] => line.filter(Boolean);

const hasFigure = (line: string[]): boolean => line.some((cell) => /^[+−-]?\p{Nd}/u.test(cell));

const countKnown = (line: string[], table: Layout): number =>
  filled(line).filter((cell) => fieldsNamed(cell, table).length > 0).length;

/** One heading alone might be a row's name, but two together are not. */
const isHeadings = (line: string[], table: Layout): boolean =>
  !hasFigure(line) && countKnown(line, table) > 1;

/** A spreadsheet's sum under its columns, or the fence round a table that was copied from a note. */
const isTrimming = (line: string[]): boolean =>
  /^```/.test(line[0] ?? '') || (hasFigure(line) && /^(grand |sub)?totals?:?$/i.test(filled(line)[0] ?? ''));

function split(text: string, delimiter: string): string[][] {
  const options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
  };
  let lines: string[][];
  try {
    lines = parse(text, options);
  } catch {
    // A quote that is never closed was not quoting: some spreadsheets copy a cell's own quotes as they are.
    lines = parse(text, { ...options, quote: false });
  }
  // A cell of the rules is one line.
  return lines.map((line) => line.map((cell) => cell.replace(/\s+/g, ' ').trim()));
}

/** Spreadsheets copy with tabs. A comma may be part of a cell, so it parts cells only where it parts headings. */
function cellsOf(text: string, table: Layout): string[][] {
  const start = text.split(/[\r\n]+/, TOP_LINES).join('\n');
  const partsHeadings = (delimiter: string): boolean =>
    split(start, delimiter).some((line) => isHeadings(line, table));
  const lines = split(text, ['\t', ',', ';'].find(partsHeadings) ?? '\t');
  const width = lines.reduce((most, line) => Math.max(most, line.findLastIndex(Boolean) + 1), 0);
  return lines
    .slice(0, lines.findLastIndex((line) => line.some(Boolean)) + 1)
    .map((line) => Array.from({ length: width }, (_, column) => line[column] ?? ''));
}

export function readSheet(text: string, table: Layout): Sheet {
  const lines = cellsOf(text.replace(/^\ufeff/, ''), table);
  const widths = lines.slice(0, TOP_LINES).map((line) => filled(line).length);
  const rowsHaveFigures = table.fields.some(({ holds }) => holds === 'count');
  // A title is one cell, or a few that an empty line sets apart, or lacks the figures of a row.
  const isUnderTitles = (index: number): boolean => {
    const widest = widths[index - 1] === 0 ? (widths[index] ?? 0) - 1 : 1;
    return lines
      .slice(0, index)
      .every((line) => filled(line).length <= widest || (rowsHaveFigures && !hasFigure(line)));
  };
  const certain = widths.findIndex(
    (_, index) => isUnderTitles(index) && isHeadings(lines[index] ?? [], table),
  );
  if (certain >= 0) return { lines, top: certain, headings: 'certain' };

  const seemsHeadings = (index: number): boolean => {
    const line = lines[index] ?? [];
    if (hasFigure(line)) return false;
    // Words over a column of figures are its heading, in whatever language.
    const overFigures = line.flatMap((cell, column) =>
      hasFigure([lines[index + 1]?.[column] ?? '']) ? cell : [],
    );
    return countKnown(line, table) > 0 || (filled(line).length > 1 && overFigures.some(Boolean));
  };
  const first = Math.max(0, widths.findIndex(Boolean));
  const firstWide = widths.findIndex((width) => width > 1);
  const likely = [firstWide, first].find(seemsHeadings);
  return { lines, top: likely ?? first, headings: likely === undefined ? 'unlikely' : 'likely' };
}

export interface Pasted {
  /** One for each column, and empty where it has none. */
  headings: string[];
  body: string[][];
  /** Titles, totals, and headings that come again further down. */
  skipped: string[][];
}

/** Parts the lines that are rows from those that are not. */
export function bodyOf({ lines, top }: Sheet, headed: boolean, table: Layout): Pasted {
  const headings = (lines[top] ?? []).map((cell) => (headed ? cell : ''));
  const isRepeat = (line: string[]): boolean =>
    headed && comparable(line.join('\t')) === comparable(headings.join('\t'));
  const body: string[][] = [];
  const skipped = headed ? lines.slice(0, top) : [];
  for (const line of lines.slice(headed ? top + 1 : 0)) {
    if (isRepeat(line) || isTrimming(line) || isHeadings(line, table)) skipped.push(line);
    else body.push(line);
  }
  return { headings, body, skipped };
}
