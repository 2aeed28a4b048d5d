/** Finds the tables that stand side by side in one row of headings. */
import { range } from 'es-toolkit';
import { comparable } from '#shared/format/text';
import type { Field, RulesTable } from '#shared/views/rules';
import { isKnown, tablesNamed } from './headings';
import { filled } from './pasted-line';

/** The columns that name each table's rows. */
function nameColumns(headings: string[], section: RulesTable[]): number[] {
  const keys = headings.map(comparable);
  const isRepeat = (column: number): boolean => !!keys[column] && keys.indexOf(keys[column]) < column;
  const found: number[] = [];
  let current: RulesTable[] = [];
  for (const [column, heading] of headings.entries()) {
    const named = tablesNamed(heading, section);
    // Beside "Size", "Metres" is its width, unless it has Thaums of its own.
    const isOfCurrent = isKnown(heading, current) && !isRepeat(column) && !isRepeat(column + 1);
    if (named.length === 0 || isOfCurrent) continue;
    found.push(column);
    current = named;
  }
  return found;
}

/** The columns of each table, from the left. */
export function spansOf(headings: string[], section: RulesTable[]): number[][] {
  const all = range(headings.length);
  const names = nameColumns(headings, section);
  const [first = 0] = names;
  if (names.length < 2) return [all];

  // In "Thaums, Size, Distance, Time" one column prices them all.
  const others = all.filter((column) => headings[column] && !names.includes(column));
  const isBetweenNames = (column: number): boolean => column > first && column < Math.max(...names);
  if (others.length === 1 && !others.some(isBetweenNames)) return names.map((name) => [name, ...others]);

  // What stands before the first table's names, such as a die, stands before those of the others too.
  const lead = filled(headings.slice(0, first)).length;
  const starts = names.map((name, index) =>
    index === 0 ? 0 : Math.max(name - lead, (names[index - 1] ?? 0) + 1),
  );
  return starts.map((start, index) => all.slice(start, starts[index + 1]));
}

/** How neighbouring tables may be printed side by side: without the figures that can be left out, and with them. */
export function sectionLayouts(section: RulesTable[]): { heading: string; field: Field }[][] {
  if (!section.every(({ fields }) => fields[1]?.holds === 'count')) return [];
  const runs = [section, section.slice(0, -1), section.slice(1)].filter(({ length }) => length > 1);
  return runs.flatMap((tables) => {
    const columns = tables.flatMap(({ title, fields }) =>
      fields.map((field, index) => ({ heading: index === 0 ? title : field.label, field })),
    );
    return [columns.filter(({ field }) => field.ifEmpty === null), columns];
  });
}
