/** Says where each cell of a table comes from, with few marks. */
import type { Marks, Provenance } from '#shared/views/rules';

type Cell = { text: string; mark: Provenance };

/** A tie goes to the earlier of these, so that the game is never credited with more than is its own. */
const MODEST_FIRST: Provenance[] = ['Stand-in', 'Ruling', 'Yours', 'Rulebook'];

const filled = (cells: Cell[]): Cell[] => cells.filter(({ text }) => text);

const countOf = (cells: Cell[], mark: Provenance): number =>
  cells.filter((cell) => cell.mark === mark).length;

const commonest = (cells: Cell[]): Provenance =>
  MODEST_FIRST.reduce((best, mark) => (countOf(cells, mark) > countOf(cells, best) ? mark : best));

/** A cell has its own mark, or else its row's, or else its column's, or else the table's. */
export function marksOf(rows: Cell[][]): Marks {
  const table = rows.length > 0 ? commonest(filled(rows.flat())) : 'Yours';

  const columns = (rows[0] ?? []).map((_, column) => {
    const cells = filled(rows.flatMap((row) => row[column] ?? []));
    const mark = commonest(cells);
    const savesMarks = countOf(cells, mark) > countOf(cells, table) + 1;
    return savesMarks ? mark : null;
  });

  function marksOfRow(row: Cell[]): Marks['rows'][number] {
    const cells = row.map(({ text, mark }, column) =>
      text && mark !== (columns[column] ?? table) ? mark : null,
    );
    const mark = commonest(filled(row));
    const isAllOne = filled(row).every((cell) => cell.mark === mark);
    const savesMarks = isAllOne && cells.filter(Boolean).length > 1;
    return savesMarks ? { row: mark, cells: cells.map(() => null) } : { row: null, cells };
  }

  return { table, columns, rows: rows.map(marksOfRow) };
}
