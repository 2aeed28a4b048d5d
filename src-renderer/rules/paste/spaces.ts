/** Splits lines that have only spaces between their cells, as a PDF gives them, by what each column can hold. */
import { maxBy, range } from 'es-toolkit';
import { list } from '#shared/format';
import type { Field, RulesTable } from '#shared/views/rules';
import { fits, holdsFigures } from './cells';
import { fieldsNamed, isHeadings, isKnown, tableTitled, type Destination } from './headings';
import { filled, hasFigure, isEmpty, isNumbering, type Line } from './line';
import { sectionLayouts, spansOf } from './side-by-side';

const MOST_WORDS_IN_HEADING = 5;
const MOST_WORDS_IN_FIGURE = 8;
/** A longer line is prose. */
const MOST_WORDS_IN_LINE = 60;
/** How many lines are tried, to find the columns of a table without headings. */
const LINES_TRIED = 20;

interface Column {
  heading: string;
  /** What it may hold. There are none if its heading is not known. */
  fields: Field[];
  /** At the first column of one of several tables, the number of its columns. A short table leaves them all empty. */
  span?: number;
}

const wordsIn = (text: string): string[] => filled(text.split(/\s+/));

/** A line as headings, each as long as it can be. A word that starts none is a heading by itself. */
function headingsIn(text: string, section: RulesTable[]): string[] | null {
  const words = wordsIn(text);
  if (hasFigure(words) || !words.slice(0, 3).some((_, at) => knownFrom(at))) return null;

  function knownFrom(at: number): number | undefined {
    const lengths = range(Math.min(MOST_WORDS_IN_HEADING, words.length - at), 0, -1);
    return lengths.find((length) => isKnown(words.slice(at, at + length).join(' '), section));
  }
  const headings: string[] = [];
  while (words.length > 0) headings.push(words.splice(0, knownFrom(0) ?? 1).join(' '));
  const isMostlyKnown = headings.filter((each) => isKnown(each, section)).length >= headings.length / 2;
  return isMostlyKnown && isHeadings(headings, section) ? headings : null;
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

/** Every way to share some words out among the columns. */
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

  function waysFrom(at: number, index: number): string[][] {
    const column = columns[index];
    if (!column) return at === words.length ? [[]] : [];
    const { fields, span } = column;
    const isLast = index === columns.length - 1;
    const ends = isLast ? [words.length] : range(at, words.length + 1);
    const ways = ends.flatMap((end) => {
      const cell = words.slice(at, end);
      const isTaken =
        fields.length === 0
          ? isLast || cell.length === 1
          : fields.some((field) => canHold(field, cell, isLast));
      return isTaken ? waysFrom(end, index + 1).map((rest) => [cell.join(' '), ...rest]) : [];
    });
    if (ways.length > 0 || !span) return ways;
    return waysFrom(at, index + span).map((rest) => [...Array<string>(span).fill(''), ...rest]);
  }
  return words.length > MOST_WORDS_IN_LINE ? [] : waysFrom(0, 0);
}

function splitLine(line: Line, columns: Column[]): Line {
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
function guessColumns(lines: Line[], table: RulesTable, section: RulesTable[]): Column[] | null {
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
export function splitAtSpaces(lines: Line[], { table, section, column }: Destination): Line[] {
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
