/** Finds the headings among pasted lines, and the rows under each. A PDF gives its tables one below another. */
import { comparable } from '#shared/format/text';
import type { RulesTable } from '#shared/views/rules';
import { holdsFigures } from './cells';
import { isHeadings, isKnown, tableTitled, type Destination } from './headings';
import { filled, hasFigure, isEmpty, isNumbering, type PastedLine } from './pasted-line';
import { readLines, TOP_LINES } from './split';

export interface Sheet {
  lines: PastedLine[];
  /** The place of the line that holds the first headings, if any does. */
  top: number;
  /** `certain` cannot be a row of the table, and the others are guesses that the Director may overrule. */
  headings: 'certain' | 'likely' | 'unlikely';
}

/** A spreadsheet's sum under its columns, or the fence round a table that was copied from a note. */
const isTrimming = ({ cells }: PastedLine): boolean =>
  /^```/.test(cells[0] ?? '') ||
  (hasFigure(cells) && /^(grand |sub)?totals?:?$/i.test(filled(cells)[0] ?? ''));

/** The title of one table, which serves as the heading of its first column. */
const isTitle = (cells: string[], section: RulesTable[]): boolean =>
  filled(cells).length === 1 && !!tableTitled(filled(cells).join(), section);

export function readSheet(text: string, destination: Destination): Sheet {
  const { table, section } = destination;
  const lines = readLines(text, destination);
  const start = lines.slice(0, TOP_LINES + 1).map(({ cells }) => cells);
  const widths = start.map((cells) => filled(cells).length);
  const rowsHaveFigures = table.fields.some(holdsFigures);
  // A title is one cell, or a few that an empty line sets apart, or lacks the figures of a row.
  const isUnderTitles = (index: number): boolean => {
    const widest = widths[index - 1] === 0 ? (widths[index] ?? 0) - 1 : 1;
    return start
      .slice(0, index)
      .every((cells) => filled(cells).length <= widest || (rowsHaveFigures && !hasFigure(cells)));
  };
  const certain = start.findIndex(
    (cells, index) => isUnderTitles(index) && (isHeadings(cells, section) || isTitle(cells, section)),
  );
  if (certain >= 0) return { lines, top: certain, headings: 'certain' };

  const seemsHeadings = (index: number): boolean => {
    const cells = start[index] ?? [];
    if (hasFigure(cells)) return false;
    // Words over a column of figures are its heading, in whatever language.
    const isOverFigure = cells.some((cell, column) => cell && hasFigure([start[index + 1]?.[column] ?? '']));
    return cells.some((cell) => isKnown(cell, section)) || (filled(cells).length > 1 && isOverFigure);
  };
  const first = Math.max(0, widths.findIndex(Boolean));
  const firstWide = widths.findIndex((width) => width > 1);
  const likely = [firstWide, first].find(seemsHeadings);
  return { lines, top: likely ?? first, headings: likely === undefined ? 'unlikely' : 'likely' };
}

export interface Block {
  /** One for each column, and empty where it has none. */
  headings: string[];
  /** The headings just above those, which had no rows of their own. */
  titles: string[];
  lines: PastedLine[];
}

/** Without the remarks above and below a table of figures. A line that may be a faulty row stays, to be refused. */
function withoutRemarks(lines: PastedLine[], table: RulesTable, isLastBlock: boolean): PastedLine[] {
  if (!lines.some(({ cells }) => filled(cells).length > 1)) return lines;
  function mayBeRow({ cells: [text = '', ...others] }: PastedLine): boolean {
    if (others.some(Boolean)) return true;
    return text !== '' && !isNumbering(text) && (/\d/.test(text) || !table.fields.some(holdsFigures));
  }
  // A few words may be the next table's title. With no table below, they are more likely a row that lacks its figure.
  const isFewWords = ({ cells: [text = ''] }: PastedLine): boolean => /^\p{L}+( \p{L}+){0,2}$/u.test(text);
  const last = lines.findLastIndex((line) => mayBeRow(line) || (isLastBlock && isFewWords(line)));
  return lines.slice(lines.findIndex(mayBeRow), last + 1);
}

/** `headed` says whether the sheet's top line is headings. */
export function blocksOf({ lines, top }: Sheet, headed: boolean, { table, section }: Destination): Block[] {
  const first = (lines[top]?.cells ?? []).map((cell) => (headed ? cell : ''));
  const isRepeat = (cells: string[]): boolean =>
    headed && comparable(cells.join()) === comparable(first.join());
  let block: Block = { headings: first, titles: [], lines: [] };
  const blocks = [block];
  for (const line of lines.slice(headed ? top + 1 : 0)) {
    const { cells } = line;
    if (isRepeat(cells) || isHeadings(cells, section) || isTitle(cells, section)) {
      block = { headings: cells, titles: block.lines.every(isEmpty) ? block.headings : [], lines: [] };
      blocks.push(block);
    } else if (!isTrimming(line)) block.lines.push(line);
  }
  return blocks
    .map((each) => ({ ...each, lines: withoutRemarks(each.lines, table, each === block) }))
    .filter((each) => !each.lines.every(isEmpty));
}
