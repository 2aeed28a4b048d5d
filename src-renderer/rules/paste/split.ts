/** Reads pasted text into lines of cells: from a spreadsheet, from Markdown, or with only spaces between them. */
import { parse } from 'csv-parse/browser/esm/sync';
import { holdsFigures } from './cells';
import { isHeadings, type Destination } from './headings';
import { isEmpty, type PastedLine } from './pasted-line';
import { splitAtSpaces } from './spaces';

/** How far down the headings are looked for, below any title. */
export const TOP_LINES = 10;

const LINE_BREAK = /\r\n|\r|\n/;

function split(text: string, delimiter: string): PastedLine[] {
  const options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
  };
  let records: string[][];
  try {
    records = parse(text, options);
  } catch {
    // A quote that is never closed was not quoting: some spreadsheets copy a cell's own quotes as they are.
    records = parse(text, { ...options, quote: false });
  }
  let next = 1;
  return records.map((cells) => {
    const number = next;
    next += cells.join().split(LINE_BREAK).length;
    return { number, cells };
  });
}

/** A cell of the rules is one line, with nothing invisible in it. */
const tidied = (cell: string): string =>
  cell
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Spreadsheets copy with tabs. A comma may be part of a cell, so it parts cells only where it parts headings. */
function delimiterOf(text: string, { table, section }: Destination): string {
  const start = text.split(/[\r\n]+/, TOP_LINES).join('\n');
  function partsHeadings(delimiter: string): boolean {
    const lines = split(start, delimiter).map(({ cells }) => cells.map(tidied));
    const top = lines.findIndex((cells) => isHeadings(cells, section));
    // "Size, Distance, Time" may be only a title.
    return top >= 0 && lines[top + 1]?.length !== 1;
  }
  // Under headings in another language, a semicolon in every line is no part of a figure.
  const isInEveryLine =
    /\d/.test(start) &&
    start
      .trim()
      .split('\n')
      .every((line) => /^[^\t|]*;[^\t|]*$/.test(line));
  return (
    ['\t', ',', ';'].find(partsHeadings) ?? (isInEveryLine && table.fields.some(holdsFigures) ? ';' : '\t')
  );
}

const withoutMarkup = (cell: string): string =>
  cell
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/\[\[([^[\]|]*\|)?([^[\]]+)\]\]/g, '$2')
    .replace(/(?<![\\\p{L}])(\*{1,3}|_{1,3}|`)([^*_`]+)\1/gu, '$2')
    .replace(/\\([|*_`#.+-])/g, '$1');

/** A line of Markdown, or any other with bars between its cells. A ruled line has no cells. */
function splitAtBars(text: string): string[] {
  if (/^[\s|:+=-]+$/.test(text) && /--|==|-.*\|/.test(text)) return [];
  const line = text.trim().replace(/^(#+|>) /, '');
  if (!line.includes('|')) return [/^(#|\*\*)/.test(text) ? withoutMarkup(line) : text];
  const inner = line.replace(/^\|/, '').replace(/(?<!\\)\|$/, '');
  return inner.split(/(?<!\\)\|/).map((cell) => withoutMarkup(cell.replaceAll('\\|', '|')));
}

/**
 * The lines, padded to the same number of cells. Empty lines are kept, as they hold a lone column's cells in
 * their places.
 */
export function readLines(text: string, destination: Destination): PastedLine[] {
  const plain = text.replace(/^\ufeff/, '');
  const delimited = split(plain, delimiterOf(plain, destination)).flatMap(({ number, cells }) => {
    const parted = cells.length === 1 ? splitAtBars(cells[0] ?? '') : cells;
    return parted.length > 0 ? { number, cells: parted } : [];
  });
  const lines = splitAtSpaces(delimited, destination).map((line) => ({
    ...line,
    cells: line.cells.map(tidied),
  }));
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  return lines
    .slice(0, lines.findLastIndex((line) => !isEmpty(line)) + 1)
    .map((line) => ({ ...line, cells: Array.from({ length: width }, (_, at) => line.cells[at] ?? '') }));
}
