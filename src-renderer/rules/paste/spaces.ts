/** Splits lines that have only spaces between their cells, as a PDF gives them, by what each column can hold. */
import { maxBy, memoize, range } from 'es-toolkit';
import { list } from '#shared/format/text';
import type { Field, RulesTable } from '#shared/views/rules';
import { fits, holdsFigures } from './cells';
import { fieldsNamed, isHeadings, isKnown, tablesNamed, tableTitled, type Destination } from './headings';
import { filled, hasFigure, isEmpty, isNumbering, type PastedLine } from './pasted-line';
import { sectionLayouts, spansOf } from './side-by-side';

const MOST_WORDS_IN_HEADING = 5;
const MOST_WORDS_IN_FIGURE = 8;
/** A longer line is prose. */
const MOST_WORDS_IN_LINE = 60;
/** How many lines are tried, to find the columns of a table without headings. */
const LINES_TRIED = 20;

interface Column {
  heading: string;
  /** The fields that the column may fill. There are none if its heading is not known. */
  fields: Field[];
  /** At the first column of one of several tables, the number of its columns. A short table leaves them all empty. */
  span?: number;
}

const wordsIn = (text: string): string[] => filled(text.split(/\s+/));

/** How many of these words the longest known heading at their start has. */
function headingLength(words: string[], section: RulesTable[]): number | undefined {
  const [first = '', second = ''] = words;
  // With only a space between them, "Size Cost" is two headings.
  const isPair =
    tableTitled(first, section) && isKnown(second, section) && !tablesNamed(second, section).length;
  const lengths = range(isPair ? 1 : Math.min(MOST_WORDS_IN_HEADING, words.length), 0, -1);
  return lengths.find((length) => isKnown(words.slice(0, length).join(' '), section));
}

/** A line as headings, if it is that. A word that starts no known heading is one by itself. */
function headingsIn(text: string, section: RulesTable[]): string[] | null {
  const words = wordsIn(text);
  if (hasFigure(words) || words.length > MOST_WORDS_IN_LINE) return null;
  // Most lines are not headings, which their first three words show.
  if (![0, 1, 2].some((at) => headingLength(words.slice(at), section))) return null;
  const headings: string[] = [];
  while (words.length > 0) {
    const length = headingLength(words, section) ?? 1;
    headings.push(words.splice(0, length).join(' '));
  }
  const unknown = headings.filter((each) => !isKnown(each, section));
  const isTitle = unknown.some((word) => /^(by|of|and|for|the)$/i.test(word));
  return !isTitle && unknown.length <= headings.length / 2 && isHeadings(headings, section) ? headings : null;
}

function columnsUnder(headings: string[], section: RulesTable[]): Column[] {
  const spans = spansOf(headings, section).filter(
    (span) => span.length > 1 && span[1] === (span[0] ?? 0) + 1,
  );
  return headings.map((heading, column) => ({
    heading,
    fields: section.flatMap((table) => table.fields[fieldsNamed(heading, table)[0] ?? -1] ?? []),
    span: spans.length > 1 ? spans.find(([first]) => first === column)?.length : undefined,
  }));
}

const isCapitalised = (word = ''): boolean => /^\p{Lu}/u.test(word);

/** The ways to share some words out among the columns. Two are enough to be in doubt. */
function waysToSplit(words: string[], columns: Column[]): string[][] {
  const allFields = columns.flatMap(({ fields }) => fields);
  const hasFigures = allFields.some(holdsFigures);
  const hasWordList = allFields.some(({ holds }) => holds === 'words');

  function canHold(field: Field, cell: string[], isLast: boolean): boolean {
    const isProse = field.holds === 'text' && !field.choices;
    if (isProse && isLast && !hasFigures) return true;
    if (cell.length === 0) return field.ifEmpty !== null || field.holds === 'words';
    // The rules check a list of Words, and so will notice a longer name that has run into it.
    if (isProse && hasWordList && cell.length > 1) return false;
    // "Heat Warmth and flame" is not Heat in three tongues.
    if (field.holds === 'word' && isCapitalised(words[0]) && /^\p{Ll}/u.test(cell[0] ?? '')) return false;
    return (isProse || cell.length <= MOST_WORDS_IN_FIGURE) && fits(cell.join(' '), field);
  }

  function takes({ fields }: Column, cell: string[], isLast: boolean): boolean {
    if (fields.length > 0) return fields.some((field) => canHold(field, cell, isLast));
    // A column that is not known holds one figure, such as a die's, or any words.
    return isLast || (hasFigure(cell) ? cell.length === 1 : cell.length > 0);
  }

  // Memoised, as several columns of words could otherwise be tried in very many ways.
  const waysFrom = columns.map((column, index) =>
    memoize((at: number): string[][] => {
      const isLast = index === columns.length - 1;
      const ends = isLast ? [words.length] : range(at, words.length + 1);
      const ways = ends.flatMap((end) => {
        const cell = words.slice(at, end);
        return takes(column, cell, isLast)
          ? rest(index + 1, end).map((cells) => [cell.join(' '), ...cells])
          : [];
      });
      if (ways.length > 0 || !column.span) return ways.slice(0, 2);
      const empty = Array<string>(column.span).fill('');
      return rest(index + column.span, at).map((cells) => [...empty, ...cells]);
    }),
  );

  function rest(index: number, at: number): string[][] {
    return waysFrom[index]?.(at) ?? (at === words.length ? [[]] : []);
  }
  return words.length > MOST_WORDS_IN_LINE ? [] : rest(0, 0);
}

function splitLine(line: PastedLine, columns: Column[]): PastedLine {
  const text = line.cells[0]?.trim() ?? '';
  const atGaps = text.split(/\s{2,}/);
  if (atGaps.length === columns.length) return { ...line, cells: atGaps };
  const [cells, another] = isNumbering(text) ? [] : waysToSplit(wordsIn(text), columns);
  if (cells && !another) return { ...line, cells };
  const names = list(columns.map(({ heading }) => `“${heading}”`));
  const doubt = cells
    ? `can be split into ${names} in more than one way. Put | between its cells.`
    : `does not read as ${names}. Correct it, put | between its cells, or delete the line.`;
  return { ...line, doubt };
}

/** With no headings: the first few fields of the table, or the whole section, whichever fits the most lines. */
function guessColumns(lines: PastedLine[], table: RulesTable, section: RulesTable[]): Column[] | null {
  const own = table.fields.map((field) => ({ heading: field.label, field }));
  const layouts = [
    ...range(own.length, 1, -1).map((length) => own.slice(0, length)),
    ...sectionLayouts(section),
  ];
  const tried = lines.slice(0, LINES_TRIED).filter(({ cells }) => cells.length === 1);
  const guesses = layouts.map((layout) => {
    const columns = layout.map(({ heading, field }) => ({ heading, fields: [field] }));
    return { columns, fitting: tried.filter((line) => !splitLine(line, columns).doubt).length };
  });
  const best = maxBy(guesses, ({ fitting }) => fitting);
  return best?.fitting ? best.columns : null;
}

/** Lines that already have cells are left as they are, and so is a lone column. */
export function splitAtSpaces(lines: PastedLine[], { table, section, column }: Destination): PastedLine[] {
  const whole = lines.filter((line) => line.cells.length === 1 && !isEmpty(line));
  const hasCellsAlready = whole.length < lines.filter(({ cells }) => cells.length > 1).length;
  const isProse = column > 0 && !table.fields.some(holdsFigures);
  let columns = hasCellsAlready || isProse ? null : guessColumns(lines, table, section);

  return lines.map((line, index) => {
    const [text = ''] = line.cells;
    const titled = line.cells.length === 1 ? tableTitled(text, section) : undefined;
    if (titled) {
      columns = hasCellsAlready ? null : guessColumns(lines.slice(index + 1), titled, []);
      return line;
    }
    const spaced = line.cells.length === 1 ? headingsIn(text, section) : null;
    const headings = spaced ?? (!hasCellsAlready && isHeadings(line.cells, section) ? line.cells : null);
    if (headings) {
      columns = columnsUnder(headings, section);
      return { ...line, cells: headings };
    }
    return columns && line.cells.length === 1 && !isEmpty(line) ? splitLine(line, columns) : line;
  });
}
