/** Shares what was pasted out among the tables of the rules. */
import { orderBy } from 'es-toolkit';
import { asName, comparable } from '#shared/format/text';
import { refuse } from '#shared/result';
import type { RulesTable } from '#shared/views/rules';
import { fits, textOf } from './cells';
import { fieldsNamed, isKnown, tableTitled, type Destination } from './headings';
import { filled, isEmpty, LineRefusal, type PastedLine } from './pasted-line';
import type { Block } from './sheet';
import { sectionLayouts, spansOf } from './side-by-side';

/** How many lines are looked at, to tell one table from another. */
const LINES_TRIED = 10;

/** What was pasted for one table. */
export interface Part {
  table: RulesTable;
  /** One for each column, and empty where it has none. */
  headings: string[];
  lines: PastedLine[];
}

/** A block's headings. If it has none, tables that stand side by side may still be recognised by their cells. */
function headingsOf({ headings, lines }: Block, section: RulesTable[]): string[] {
  if (headings.some(Boolean)) return headings;
  const cells = lines.find((line) => !isEmpty(line))?.cells ?? [];
  const used = filled(cells);
  const layout = sectionLayouts(section).find(
    (each) => each.length === used.length && each.every(({ field }, at) => fits(used[at] ?? '', field)),
  );
  const names = layout?.map(({ heading }) => heading) ?? [];
  return cells.map((cell) => (cell ? (names.shift() ?? '') : ''));
}

/** The table that knows the most headings. Among equals, the one that is titled, or whose cells these are like. */
function tableOf({ headings, titles, lines }: Block, { table, section }: Destination): RulesTable {
  const known = (each: RulesTable): number => headings.filter((heading) => isKnown(heading, [each])).length;
  const isTitled = (each: RulesTable): boolean =>
    titles.some((title) => tableTitled(title, section) === each);
  function fitting(each: RulesTable): number {
    const [field] = each.fields;
    const column = headings.findIndex((heading) => fieldsNamed(heading, each)[0] === 0);
    const names = filled(lines.slice(0, LINES_TRIED).map(({ cells }) => cells[column] ?? ''));
    return names.filter((name) => field && fits(name, field)).length;
  }
  return orderBy([table, ...section], [known, isTitled, fitting], ['desc'])[0] ?? table;
}

function partsOfBlock(block: Block, destination: Destination): Part[] {
  const allHeadings = headingsOf(block, destination.section);
  const spans = spansOf(allHeadings, destination.section);
  return spans.map((span) => {
    const own = (cells: string[]): string[] => span.map((column) => cells[column] ?? '');
    const headings = own(allHeadings);
    const lines = block.lines.map((line) => ({ ...line, cells: own(line.cells) }));
    const table = tableOf({ headings, titles: own(block.titles), lines }, destination);
    if (spans.length === 1) return { table, headings, lines };
    const twice = headings.find((heading, at) => isKnown(heading, [table]) && headings.indexOf(heading) < at);
    if (twice)
      refuse(
        `“${twice}” stands twice beside ${table.title}, so it is not clear whose each is. Put each table’s columns together, or paste one table at a time.`,
      );

    // Beside a longer table, a short one has empty cells or dashes, and perhaps the costs that they share.
    const isShared = (at: number): boolean => spans.every((each) => each.includes(span[at] ?? -1));
    const [field] = table.fields;
    const isRow = ({ cells }: PastedLine): boolean =>
      cells.some((cell, at) => !isShared(at) && field && textOf(cell, field));
    return { table, headings, lines: lines.filter(isRow) };
  });
}

/** One part for each table that the blocks hold. A table may go on in a second column, or over the page. */
export function partsOf(blocks: Block[], destination: Destination): Part[] {
  const unsplit = blocks.flatMap(({ lines }) => lines).find(({ doubt }) => doubt);
  if (unsplit) throw new LineRefusal(unsplit.number, `“${asName(unsplit.cells[0] ?? '')}” ${unsplit.doubt}`);

  const keyOf = (headings: string[]): string => comparable(headings.join('\t')).trimEnd();
  const parts: Part[] = [];
  for (const part of blocks.flatMap((block) => partsOfBlock(block, destination))) {
    const { table, headings, lines } = part;
    const earlier = parts.find((each) => each.table === table);
    const [firstLine] = lines;
    if (!firstLine) continue;
    if (!earlier) parts.push(part);
    else if (keyOf(earlier.headings) && keyOf(earlier.headings) !== keyOf(headings))
      throw new LineRefusal(
        firstLine.number,
        `a second ${table.title} table starts here, under “${filled(headings).join(', ')}”. Give both the same headings, or paste one at a time.`,
      );
    else Object.assign(earlier, { headings, lines: [...earlier.lines, ...lines] });
  }
  return parts;
}
