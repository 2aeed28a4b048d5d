/** The log that every format is written from. It is also the JSON export, and docs/log.schema.json comes from it. */
import { z } from 'zod';
import { CREDITS, STAND_IN_NOTICE } from '#shared/credits';
import { dayOf, timeOfDay } from '#shared/format';
import { System } from '#shared/model/basics';
import { Kind, type ExportRequest } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import { momentOf, type ReadonlyCampaign } from '../campaign/campaign-ledger';
import { directorOf } from '../campaign/history/audience';
import { recount, type Recounted } from '../campaign/history/recap';
import { playersOf } from '../campaign/players/audience';
import { castRecord, CastRecord } from './casts';

const of = z.strictObject;
const Rows = z.array(of({ label: z.string(), text: z.string() }));
const Clock = z.int().describe('Game time, in seconds since day 1, 00:00');

const LogEntry = of({
  clock: Clock,
  day: z.int(),
  time: z.string().describe('The game’s time of day, HH:MM or HH:MM:SS'),
  realTime: z.string().nullable().describe('When the entry was made (ISO 8601); null in a players’ log'),
  kind: Kind,
  system: System.nullable(),
  subject: z.string().describe('With text, one sentence'),
  text: z.string(),
  aside: z.string(),
  verdict: z.string(),
  reversed: z.boolean(),
  after: z.array(z.string()).describe('What followed by itself, such as a spell firing'),
  details: Rows.describe('The full working, in words'),
  casts: z.array(CastRecord).describe('One for a cast, several for opposed spells, else none'),
});
export type LogEntry = z.infer<typeof LogEntry>;

const LogSession = of({
  number: z.int(),
  title: z.string(),
  from: Clock,
  to: Clock,
  recap: z.array(of({ title: z.string(), items: Rows })),
  entries: z.array(LogEntry),
});
export type LogSession = z.infer<typeof LogSession>;

export const Log = of({
  format: z.literal('grimoire-log'),
  version: z.literal(1),
  campaign: z.string(),
  audience: z.enum(['director', 'players']),
  credits: z.string(),
  sessions: z.array(LogSession),
});
export type Log = z.infer<typeof Log>;

function logEntry(
  { entry, account }: Recounted['entries'][number],
  players: boolean,
  reversed: boolean,
): LogEntry {
  const { clock, kind, system, subject, text, aside, verdict, after, details } = account.description;
  return {
    clock,
    day: dayOf(clock),
    time: timeOfDay(clock),
    realTime: players ? null : entry.at,
    kind,
    system,
    subject,
    text,
    aside,
    verdict: verdict?.text ?? '',
    reversed,
    after,
    details,
    casts: account.casts.map(castRecord),
  };
}

export function buildLog(ledger: ReadonlyCampaign, { session, players }: Omit<ExportRequest, 'format'>): Log {
  const { name, systems, reversed } = ledger.state;
  const last = ledger.live.at(-1)?.session ?? 1;
  if (session !== null && (session < 1 || session > last))
    refuse(`There is no session ${session}. The last is ${last}.`);
  const audience = players ? playersOf(momentOf(ledger)) : directorOf(ledger);
  const sessions = recount(ledger, audience, session).map(({ recap: { sections, ...head }, entries }) => ({
    ...head,
    recap: sections,
    entries: entries.map((each) => logEntry(each, players, reversed.has(each.entry.id))),
  }));
  const credits = [...systems.map((each) => CREDITS[each]), STAND_IN_NOTICE].join(' ');
  return {
    format: 'grimoire-log',
    version: 1,
    campaign: name,
    audience: players ? 'players' : 'director',
    credits,
    sessions,
  };
}
