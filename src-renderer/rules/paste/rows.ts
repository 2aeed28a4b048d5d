/** The rows that a table has after a paste. */
import type { EditedRow } from '#shared/calls/rules';
import { comparable } from '#shared/format/text';
import type { RulesTable } from '#shared/views/rules';
import { BARE_FIGURE, holdsFigures, textOf } from './cells';
import type { Mapping } from './columns';
import { fieldsNamed, unitIn } from './headings';
import { isEmpty, LineRefusal, type PastedLine } from './pasted-line';
import type { Part } from './parts';
import { settled, type Separators } from './separators';

export const blankRow = ({ fields }: RulesTable): EditedRow => ({
  id: null,
  cells: fields.map(({ choices }) => choices?.[0] ?? ''),
});

/** Whether nothing has been typed in a row. */
export const isBlank = ({ cells }: EditedRow, { fields }: RulesTable): boolean =>
  fields.every(({ choices }, index) => choices || !cells[index]?.trim());

/** A line's text for each field, and nothing for a field that it leaves as it is. */
export interface ReadLine {
  line: PastedLine;
  texts: (string | undefined)[];
}

/** The game gives a Trade's Acts as "Shape + 1": a given Word, and how many more are rolled. */
function withGivenWords(texts: ReadLine['texts'], { fields }: RulesTable): ReadLine['texts'] {
  const wordList = fields.findIndex(({ holds }) => holds === 'words');
  if (wordList < 0 || texts[wordList] !== undefined) return texts;
  const given: string[] = [];
  const counts = texts.map((text, index) => {
    const [, words, more = '0'] = /^(\p{L}[\p{L}, ]*?)(?: ?\+ ?(\d+))?$/u.exec(text ?? '') ?? [];
    if (!words || fields[index]?.holds !== 'count') return text;
    given.push(words);
    return more;
  });
  return given.length > 0 ? counts.with(wordList, given.join(' ')) : texts;
}

export function readPart({ table, headings, lines }: Part, mapping: Mapping): ReadLine[] {
  const sources = table.fields.map((field, index) => {
    const column = mapping.indexOf(index);
    const heading = headings[column] ?? '';
    const isStrange = heading !== '' && fieldsNamed(heading, table).length === 0;
    return { field, column, heading, isStrange, unit: unitIn(heading, field) };
  });
  // Without names, an empty line is what keeps the cells below it beside their rows.
  const kept = mapping.includes(0) ? lines.filter((line) => !isEmpty(line)) : lines;
  return kept.map((line) => {
    const texts = sources.map(({ field, column, heading, isStrange, unit }) => {
      if (column < 0) return undefined;
      const text = textOf(line.cells[column] ?? '', field, unit);
      // A heading that is not understood may name a unit that is not the campaign's.
      if (isStrange && field.holds === 'distance' && BARE_FIGURE.test(text))
        throw new LineRefusal(
          line.number,
          `is “${text}” under “${heading}” in feet or metres? Add (ft) or (m) to that heading.`,
        );
      // An empty cell in an optional column, such as a Size's width, leaves the row's value as it is.
      return text === '' && field.ifEmpty !== null ? undefined : text;
    });
    return { line, texts: withGivenWords(texts, table) };
  });
}

interface Target {
  table: RulesTable;
  rows: EditedRow[];
  /** The row that is first written over, or `null` to replace the table. */
  from: number | null;
}

/** `line` is where it was pasted from, if it was. */
export type PastedRow = EditedRow & { line?: PastedLine };

/** A table of fixed rows leaves out the lines that it has no place for. */
export function pastedRows(
  read: ReadLine[],
  { table, rows, from }: Target,
  answers: Separators,
): PastedRow[] {
  const isFixed = table.shape === 'fixed';
  const places = new Map(rows.map(({ cells }, place) => [comparable(cells[0] ?? ''), place]));
  const result: PastedRow[] = from === null && !isFixed ? [] : [...rows];

  for (const [down, { line, texts }] of read.entries()) {
    const [name] = texts;
    const next = (from ?? 0) + down;
    const oldPlace = name === undefined ? next : (places.get(comparable(name)) ?? -1);
    if (isFixed && !rows[oldPlace]) continue;
    const old = rows[oldPlace] ?? blankRow(table);
    const cells = table.fields.map((field, index) => {
      const text = texts[index];
      if (text === undefined) return old.cells[index] ?? '';
      return holdsFigures(field) ? settled(text, answers) : text;
    });
    result[isFixed ? oldPlace : next] = { id: old.id, cells, line };
  }
  return result.filter((row) => isFixed || !isBlank(row, table));
}
