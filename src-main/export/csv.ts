import { stringify } from 'csv-stringify/sync';
import { joined } from '#shared/format/text';
import { CAST_COLUMNS, castCells, type Cells, type CsvValue } from '../campaign/chronicle/cast-record';
import { workingOf, type LogEntry, type LogSession, type LogStream } from './log';

/** Spreadsheets depend on these names and this order. */
const COLUMNS = [
  ...['Session', 'Day', 'Time', 'Kind', 'System', 'Entry'],
  ...CAST_COLUMNS,
  ...['Reversed', 'Details', 'Secret', 'Round', 'Date'],
];

/** Opposed spells share a row, so a cell lists each one's figure, in the order of initiative. */
function castsCell(casts: Cells[], column: string): CsvValue {
  const values = casts.map((cells) => cells[column] ?? '');
  const isShared = values.length > 1 && values.some((value) => value !== '');
  return isShared ? values.join(' | ') : values[0];
}

function rowOf({ number, date }: LogSession, entry: LogEntry): CsvValue[] {
  const { subject, text, aside } = entry;
  const own: Cells = {
    Session: number,
    Date: date,
    Day: entry.day,
    Time: entry.time,
    Kind: entry.kind,
    System: entry.system,
    Entry: joined([`${subject} ${text}`, aside]),
    Round: entry.round ?? '',
    Secret: entry.secret ?? '',
    Reversed: entry.reversed ? 'yes' : '',
    Details: workingOf(entry)
      .map(({ label, text }) => `${label}: ${text}`)
      .join('\n'),
  };
  const casts = entry.casts.map(castCells);
  return COLUMNS.map((column) => own[column] ?? castsCell(casts, column));
}

/** The BOM tells Excel that this is UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function csv({ sessions }: LogStream): string {
  const rows = Array.from(sessions, (session) =>
    session.entries.map((entry) => rowOf(session, entry)),
  ).flat();
  return stringify([COLUMNS, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    // A negative number is no formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
