/** The log that every format is written from. It is also the JSON export, and docs/log.schema.json comes from it. */
import { z } from 'zod';
import { CREDITS, STAND_IN_NOTICE } from '#shared/credits';
import { joined } from '#shared/format/text';
import { dayOf, exactTime, roundName, timeOfDay } from '#shared/format/time';
import { System } from '#shared/model/basics';
import { Kind } from '#shared/model/ledger';
import type { SessionNumber } from '#shared/model/session';
import { refuse } from '#shared/result';
import type { Detail } from '#shared/views/ledger';
import type { Chronicle, ChronicleEntry, ChronicleSession } from '../campaign/chronicle/chronicle';
import { castRecord, CastRecord } from '../campaign/chronicle/cast-record';

const of = z.strictObject;
const Rows = z.array(of({ label: z.string(), text: z.string() }));
const Clock = z.int().describe('Game time, in seconds since day 1, 00:00');

const LogEntry = of({
  clock: Clock,
  day: z.int(),
  time: z.string().describe('The game’s time of day, HH:MM or HH:MM:SS'),
  realTime: z.string().nullable().describe('When the entry was made (ISO 8601); null in a players’ log'),
  round: z.int().nullable().describe('Of the fight that it happened in'),
  kind: Kind,
  system: System.nullable(),
  subject: z.string().describe('With text, one sentence'),
  text: z.string(),
  aside: z.string(),
  verdict: z.string(),
  reversed: z.boolean(),
  corrected: z.boolean().describe('Whether its figures were corrected later; false in a players’ log'),
  secret: z
    .enum(['wholly', 'partly'])
    .nullable()
    .describe('How much of it the players do not know; null in a players’ log'),
  after: z.array(z.string()).describe('What followed by itself, such as a spell firing'),
  details: Rows.describe('The full working, in words'),
  casts: z.array(CastRecord).describe('One for a cast, several for opposed spells, else none'),
});
export type LogEntry = z.infer<typeof LogEntry>;

const RecapItem = Rows.element.extend({
  secret: z.literal(true).optional(),
  written: z.literal(true).optional().describe('It is in the Director’s own words'),
  heading: z.string().optional().describe('In “What happened”: its scene or its fight'),
  weight: z.int().optional().describe('In “What happened”: how much it matters, from 1 to 5'),
});

const LogSession = of({
  number: z.int(),
  title: z.string(),
  date: z.string().describe('The real day that it was played, YYYY-MM-DD'),
  from: Clock,
  to: Clock,
  recap: z.array(of({ title: z.string(), items: z.array(RecapItem) })),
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

function logEntry({ account, realTime, reversed, secret }: ChronicleEntry): LogEntry {
  const { clock, kind, system, subject, text, aside, verdict, after, details, corrected, round } =
    account.description;
  return {
    clock,
    day: dayOf(clock),
    time: exactTime(clock),
    realTime,
    round,
    kind,
    system,
    subject,
    text,
    aside,
    verdict: verdict?.text ?? '',
    reversed,
    corrected,
    secret,
    after,
    details,
    casts: account.casts.map(castRecord),
  };
}

export const creditsFor = ({ systems }: Chronicle): string =>
  [...systems.map((each) => CREDITS[each]), STAND_IN_NOTICE].join(' ');

export function logSession({ recap: { sections, ...head }, entries }: ChronicleSession): LogSession {
  const recap = sections.map(({ title, items }) => ({ title, items }));
  return { ...head, recap, entries: entries.map(logEntry) };
}

/** A log whose sessions are made as they are read, and can be read once. */
export type LogStream = Omit<Log, 'sessions'> & { sessions: Iterable<LogSession> };

/** One session, or with `null` all of them. It stops at the entry after the `most`-th. */
export function streamLog(chronicle: Chronicle, session: SessionNumber | null, most = Infinity): LogStream {
  const { campaign, audience, lastSession } = chronicle;
  if (session !== null && (session < 1 || session > lastSession))
    refuse(`There is no session ${session}. The last is ${lastSession}.`);
  function* sessions(): Iterable<LogSession> {
    for (const each of chronicle.sessions(session, most)) yield logSession(each);
  }
  return {
    format: 'grimoire-log',
    version: 1,
    campaign,
    audience,
    credits: creditsFor(chronicle),
    sessions: sessions(),
  };
}

export const wholeLog = (log: LogStream): Log => ({ ...log, sessions: [...log.sessions] });

export const buildLog = (chronicle: Chronicle, session: SessionNumber | null, most = Infinity): Log =>
  wholeLog(streamLog(chronicle, session, most));

/** The time beside an entry. It has no seconds even in a fight, where the rounds have headings instead. */
export const minuteOf = ({ clock }: LogEntry): string => timeOfDay(clock);

/** The rows under an entry: its working, and then what followed by itself. */
export const workingOf = ({ details, after }: LogEntry): Detail[] => [
  ...details,
  ...after.map((text) => ({ label: 'Then', text })),
];

/** What stands at the end of an entry's line. */
export const verdictOf = ({ verdict, reversed, corrected, secret }: LogEntry): string =>
  joined([
    verdict,
    corrected && 'corrected',
    reversed && 'reversed later',
    secret && { wholly: 'secret', partly: 'partly secret' }[secret],
  ]);

/** Entries with the heading that goes before each: its day or its round, where that is new. */
export function headed(entries: LogEntry[]): { day: string; round: string; entry: LogEntry }[] {
  let round: number | null = null;
  return entries.map((entry, index) => {
    // A session that ends during a fight gets no heading to say that the fight is over.
    const isNew = entry.round !== round && (entry.round !== null || entry.kind !== 'session');
    round = entry.round;
    return {
      day: entries[index - 1]?.day === entry.day ? '' : `Day ${entry.day}`,
      round: isNew ? roundName(round) : '',
      entry,
    };
  });
}

export const recapRows = (items: LogSession['recap'][number]['items']): Detail[] =>
  items.map(({ label, text, secret }) => ({ label, text: joined([text, secret && 'secret']) }));
