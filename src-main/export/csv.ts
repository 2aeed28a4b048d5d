import { stringify } from 'csv-stringify/sync';
import { joined } from '#shared/format';
import { castCells, type Cells, type CsvValue } from '../campaign/book/cast-record';
import type { LogEntry, LogSession, LogStream } from './log';

/** Spreadsheets depend on these names and this order. Each system fills the columns that it has figures for. */
const COLUMNS = [
  'Session',
  'Day',
  'Time',
  'Kind',
  'System',
  'Entry',
  'Caster',
  'Spell',
  'Words or belief',
  'Target',
  'Outcome',
  'Cost',
  'Size cost',
  'Distance cost',
  'Time cost',
  'Alteration cost',
  'Alterations',
  'From Sources',
  'From Wellspring',
  'Overdraw',
  'Backlash',
  'Dice',
  'Faces',
  'Successes',
  'Normality dice',
  'Normality successes',
  'Lingers',
  'Reversed',
  'Details',
  'Secret',
  'Round',
  'Date',
];

function rowOf({ number, date }: LogSession, entry: LogEntry): CsvValue[] {
  const { subject, text, aside, details, after } = entry;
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
    Details: [
      ...details.map(({ label, text }) => `${label}: ${text}`),
      ...after.map((each) => `Then: ${each}`),
    ].join('\n'),
  };
  const casts = entry.casts.map(castCells);
  return COLUMNS.map((column) => {
    const values = casts.map((cells) => cells[column] ?? '');
    // Opposed spells share a row, and their figures are listed in the order of initiative.
    return (
      own[column] ??
      (values.length > 1 && values.some((value) => value !== '') ? values.join(' | ') : values[0])
    );
  });
}

/** The BOM tells Excel that this is UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe. */
export const csv = ({ sessions }: LogStream): string =>
  stringify(
    [
      COLUMNS,
      ...Array.from(sessions, (session) => session.entries.map((entry) => rowOf(session, entry))).flat(),
    ],
    {
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[\r\n;\t]/,
      escape_formulas: true,
      cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    },
  );
