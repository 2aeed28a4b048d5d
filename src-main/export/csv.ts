import { stringify } from 'csv-stringify/sync';
import { joined } from '#shared/format';
import { amounts, appliedText } from '../campaign/alterations/applied';
import { sum } from '../rules/numbers';
import type { CastRecord } from './casts';
import type { Log, LogEntry } from './log';

type Value = string | number | null | undefined;

/** Opposed spells share a row, and their figures are listed in the order of initiative. */
const ofCasts =
  (value: (cast: CastRecord) => Value) =>
  ({ casts }: LogEntry): Value =>
    casts.length > 1 && casts.some((cast) => (value(cast) ?? '') !== '')
      ? casts.map((cast) => value(cast) ?? '').join(' | ')
      : casts[0] && value(casts[0]);

const COLUMNS: Record<string, (entry: LogEntry) => Value> = {
  Day: ({ day }) => day,
  Time: ({ time }) => time,
  Kind: ({ kind }) => kind,
  System: ({ system }) => system,
  Entry: ({ subject, text, aside }) => joined([`${subject} ${text}`, aside]),
  Caster: ofCasts(({ caster }) => caster),
  Spell: ofCasts(({ spell }) => spell),
  'Words or belief': ofCasts(
    ({ wellspring, normality }) => wellspring?.words ?? (normality?.words.join(' ') || normality?.belief),
  ),
  Target: ofCasts(({ target }) => target),
  Outcome: ofCasts(({ outcome }) => outcome),
  Cost: ofCasts(({ wellspring }) => wellspring?.cost),
  'Size cost': ofCasts(({ wellspring }) => wellspring?.price.size),
  'Distance cost': ofCasts(({ wellspring }) => wellspring?.price.distance),
  'Time cost': ofCasts(({ wellspring }) => wellspring?.price.time),
  'Alteration cost': ofCasts(
    ({ wellspring, alterations }) => wellspring && sum(amounts(alterations, 'thaums')),
  ),
  Alterations: ofCasts(({ alterations }) => appliedText(alterations)),
  'From Sources': ofCasts(
    ({ wellspring }) => wellspring && sum(wellspring.draws.map(({ thaums }) => thaums)),
  ),
  'From Wellspring': ofCasts(({ wellspring }) => wellspring?.fromWellspring),
  Overdraw: ofCasts(({ wellspring }) => wellspring?.overdraw),
  Backlash: ofCasts(({ wellspring }) => wellspring?.backlash),
  Dice: ofCasts(({ wellspring, normality }) => (wellspring?.test ?? normality?.casting)?.dice),
  Faces: ofCasts(({ wellspring, normality }) => (wellspring?.test ?? normality?.casting)?.faces?.join(', ')),
  Successes: ofCasts(({ wellspring, normality }) => (wellspring?.test ?? normality?.casting)?.successes),
  'Normality dice': ofCasts(({ normality }) => normality?.opposing.dice),
  'Normality successes': ofCasts(({ normality }) => normality?.opposing.successes),
  Lingers: ofCasts(({ normality }) => normality?.lingers),
  Reversed: ({ reversed }) => (reversed ? 'yes' : ''),
  Details: ({ details, after }) =>
    [...details.map(({ label, text }) => `${label}: ${text}`), ...after.map((each) => `Then: ${each}`)].join(
      '\n',
    ),
};

/** The BOM tells Excel that this is UTF-8. Text that a spreadsheet would run as a formula gets an apostrophe. */
export const csv = ({ sessions }: Log): string =>
  stringify(
    [
      ['Session', ...Object.keys(COLUMNS)],
      ...sessions.flatMap(({ number, entries }) =>
        entries.map((entry) => [number, ...Object.values(COLUMNS).map((column) => column(entry))]),
      ),
    ],
    {
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[\r\n;\t]/,
      escape_formulas: true,
      cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    },
  );
