/** Which field of the table each pasted column fills. */
import { comparable } from '#shared/format/text';
import { fieldsNamed } from './headings';
import type { Part } from './parts';

/** For each pasted column, the place of its field, or `null` to leave it out. */
export type Mapping = (number | null)[];

/** The field of the first column, where only their order says what the columns are. */
function firstField(body: string[][], names: string[], into: number): number {
  const margin = Math.max(0, body[0]?.findIndex((_, column) => body.some((line) => line[column])) ?? 0);
  const known = new Set(names.map(comparable));
  const named = body.filter((line) => line[margin] && known.has(comparable(line[margin])));
  // If most lines start with a row's name, they are whole rows, whichever cell they were pasted into.
  return into === 0 || named.length > body.length / 2 ? -margin : into;
}

/**
 * `names` are those of the table's rows, and `into` is the field that was pasted into.
 * `unknown` lists the columns that hold something and were not placed by a heading.
 */
export function matchColumns(
  { table, headings, lines }: Part,
  names: string[],
  into: number,
): { mapping: Mapping; unknown: number[] } {
  const body = lines.map(({ cells }) => cells);
  const mapping: Mapping = [];
  for (const heading of headings)
    mapping.push(fieldsNamed(heading, table).find((field) => !mapping.includes(field)) ?? null);

  const unknown = headings.flatMap((_, column) =>
    mapping[column] === null && body.some((line) => line[column]) ? column : [],
  );
  const noneKnown = !mapping.some((field) => field !== null);
  const first = firstField(body, names, mapping[0] === 0 ? 0 : into);
  for (const column of unknown) {
    const field = first + column;
    // Beside known headings, a strange one is more likely a page number or a remark than a figure of ours.
    const mayGuess = noneKnown || !headings[column] || field === 0;
    if (mayGuess && table.fields[field] && !mapping.includes(field)) mapping[column] = field;
  }
  return { mapping, unknown };
}

/** A field has one column, so the column that had it takes the other's place. */
export function remapped(mapping: Mapping, column: number, field: number | null): Mapping {
  return mapping.map((each, index) => {
    if (index === column) return field;
    return field !== null && each === field ? (mapping[column] ?? null) : each;
  });
}
