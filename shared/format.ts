import { LIMITS } from './limits';
import type { Units } from './model/basics';
import type { Alteration, ConditionRule, OnTargets, SpellHarm } from './model/spell';
import type { Hindrance } from './model/wellspring';
import type { PageText } from './views/book';
import type { Description, RecapItem, RolledPool } from './views/ledger';
import { DAY, HOUR, MINUTE, ROUND } from './time';

export const METRES_PER_FOOT = 0.3048;

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });
const lists = new Intl.ListFormat('en-GB');

/** Nearly every figure is a small count, which needs no formatter. */
export const number = (value: number): string =>
  Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : numbers.format(value);
/** Most lists have one item, which needs no formatter either. */
export const list = (items: string[]): string => (items.length < 2 ? (items[0] ?? '') : lists.format(items));
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${Math.abs(count) === 1 ? one : many}`;
export const entries = (count: number): string => plural(count, 'entry', 'entries');
export const thaums = (count: number): string => plural(count, 'Thaum');
export const dice = (count: number): string => plural(count, 'die', 'dice');
export const distinct = <T>(items: T[], key: (item: T) => unknown = (item) => item): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];
export const namesOf = (things: { name: string }[]): string[] => things.map(({ name }) => name);
/** A name without the number that tells namesakes apart: Thug, for Thug 2. */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, '');
export const joined = (parts: (string | false | null | undefined | 0)[], separator = ' · '): string =>
  parts.filter(Boolean).join(separator);

/** Text cut to the length of a name, never through the middle of a character. */
export const asName = (text: string): string =>
  text.length > LIMITS.name ? `${text.slice(0, LIMITS.name - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** Text as it is compared: without letter case, accents or curly apostrophes. */
export const comparable = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();

/** The figure with the fewest decimals that still names the same hundredth of a foot, so no label contradicts a rule. */
export const metres = (feet: number): number =>
  [0, 1, 2, 3]
    .map((decimals) => Number((feet * METRES_PER_FOOT).toFixed(decimals)))
    .find((shown) => Math.round((shown / METRES_PER_FOOT) * 100) === Math.round(feet * 100)) ??
  feet * METRES_PER_FOOT;

/** Metres have no comma, which could not be typed back. */
export const distance = (feet: number, units: Units): string =>
  units === 'ft' ? `${number(feet)} ft` : `${number(metres(feet)).replaceAll(',', '')} m`;

/** Whole feet or tenths of a metre, unless that would put it on the edge of a square, where prices change. */
export function roughDistance(feet: number, units: Units): string {
  const step = units === 'ft' ? 1 : 0.1 / METRES_PER_FOOT;
  const steps = Math.round(feet / step);
  const isOnEdge = steps % (units === 'ft' ? 5 : 15) === 0;
  return distance(isOnEdge ? feet : steps * step, units);
}

export const dayOf = (clock: number): number => Math.floor(clock / DAY) + 1;

/** With its seconds, if it has any. Only a fight or a short spell leaves those on the clock. */
export function exactTime(clock: number): string {
  const time = new Date((clock % DAY) * 1000).toISOString();
  return time.slice(11, clock % MINUTE ? 19 : 16);
}

export const timeOfDay = (clock: number): string => exactTime(clock - (clock % MINUTE));

export const exactMoment = (clock: number): string => `Day ${dayOf(clock)}, ${exactTime(clock)}`;

/** The face of the clock. Seconds count in a fight. */
export const clockFace = (clock: number, isFight: boolean): string =>
  `Day ${dayOf(clock)} · ${(isFight ? exactTime : timeOfDay)(clock)}`;

export const moment = (clock: number): string => `Day ${dayOf(clock)}, ${timeOfDay(clock)}`;

/** An exact length of time in words; `null` is a permanent effect. */
export function duration(seconds: number | null): string {
  if (seconds === null) return 'permanent';
  if (seconds === 0) return 'instant';
  if (seconds % (7 * DAY) === 0) return plural(seconds / (7 * DAY), 'week');
  const parts: [number, string][] = [
    [Math.floor(seconds / DAY), 'day'],
    [Math.floor((seconds % DAY) / HOUR), 'hour'],
    [Math.floor((seconds % HOUR) / MINUTE), 'minute'],
    [seconds % MINUTE, 'second'],
  ];
  return joined(
    parts.map(([count, unit]) => count && plural(count, unit)),
    ' ',
  );
}

const SHORT_UNITS: Record<string, string> = { second: 's', minute: 'min', hour: 'h', day: 'd', week: 'wk' };

export const shortDuration = (seconds: number): string =>
  duration(seconds).replace(
    /(second|minute|hour|day|week)s?/g,
    (_, unit: string) => SHORT_UNITS[unit] ?? unit,
  );

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance < 0.005) return '<1%';
  if (chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** For the working. */
export const exactPercent = (chance: number): string => `${(chance * 100).toFixed(2)}%`;

export function alteration({ reason, amount, unit }: Alteration): string {
  const one = Math.abs(amount) === 1;
  const noun = { thaums: '', things: one ? ' thing' : ' things', dice: one ? ' die' : ' dice' }[unit];
  return `${reason} ${signed(amount)}${noun}`;
}

/** What a condition follows; nothing for one that the Director ticks. */
export function conditionRule(rule: ConditionRule, units: Units): string {
  if (rule.kind === 'manual') return '';
  if (rule.kind === 'daily') return `daily from ${exactTime(rule.from)} to ${exactTime(rule.to)}`;
  if (rule.kind === 'notBefore') return `not before ${exactMoment(rule.at)}`;
  const who =
    typeof rule.who === 'string'
      ? { anyone: 'anyone', others: 'anyone but the maker', party: 'a player character' }[rule.who]
      : rule.who.name;
  return `${who} within ${distance(rule.feet, units)} of ${rule.of?.name ?? 'a point'} in ${rule.scene.name}`;
}

export const sessionName = ({ number, title }: { number: number; title: string }): string =>
  joined([`Session ${number}`, title], ': ');

export const tally = (counts: { text: string; times: number }[]): string =>
  counts.map(({ text, times }) => joined([text, times > 1 && `(${times} times)`], ' ')).join('; ');

export const HARM_LEVELS = ['Lesser', 'Moderate', 'Severe', 'Critical'] as const;

export const harmName = ({ level, kind }: { level: number; kind: string }): string =>
  level > 3 ? 'Critical Injury' : `${HARM_LEVELS[level - 1]} ${capital(kind)} Harm`;

/** A spell's Harm, as the line says it. */
export const harmText = ({ amount, kind }: SpellHarm): string =>
  amount < 0 ? `heal ${-amount}` : joined([String(amount), kind === 'mental' && 'Mental', 'Harm'], ' ');

/** Marks of Harm counted by level, the worst first. */
export const harmCounts = (harm: { level: number }[]): string[] =>
  HARM_LEVELS.flatMap((name, below) => {
    const count = harm.filter(({ level }) => level === below + 1).length;
    const noun = name === 'Critical' ? 'Injury' : 'Harm';
    return count > 0 ? joined([count > 1 && String(count), name, noun], ' ') : [];
  }).reverse();

export const HINDERED: Record<Hindrance, string> = {
  handsFull: 'bound',
  silenced: 'gagged',
  distracted: 'distracted',
};

/** In a fight, a short time is told in rounds. */
export const inRounds = (seconds: number | null): string =>
  seconds && seconds % ROUND === 0 && seconds <= 5 * MINUTE
    ? plural(seconds / ROUND, 'round')
    : duration(seconds);

/** How long a spell has to go. A round that is begun counts as one in a fight, and so does a minute of a long time. */
export function timeLeft(seconds: number, isFight: boolean): string {
  if (seconds > 5 * MINUTE) return duration(Math.ceil(seconds / MINUTE) * MINUTE);
  if (!isFight) return duration(seconds);
  return seconds > 0 ? plural(Math.ceil(seconds / ROUND), 'round') : 'this round';
}

/** The same in few words. Hours and days go to the nearest half. */
export function roughTimeLeft(seconds: number, isFight: boolean): string {
  if (seconds < 2 * HOUR) return timeLeft(seconds, isFight);
  const isDays = seconds >= DAY;
  const halves = Math.round((2 * seconds) / (isDays ? DAY : HOUR));
  const unit = isDays ? 'day' : 'hour';
  return halves % 2 === 0 ? plural(halves / 2, unit) : `${number((halves - 1) / 2)}½ ${unit}s`;
}

/** The heading over a round's entries, or over those that follow a round and are in none. */
export const roundName = (round: number | null): string =>
  round === null ? 'Outside the fight' : `Round ${round}`;

export const onTargetsText = ({ label, amount, unit }: NonNullable<OnTargets>): string =>
  amount === 0 ? label : alteration({ reason: label, amount, unit });

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** When a session was played, and the game time that it covered. */
export const sessionSpan = ({ date, from, to }: { date: string; from: number; to: number }): string =>
  joined([date && days.format(new Date(date)), `${moment(from)} to ${moment(to)}`]);

/** Each part as a sentence, with a full stop unless it has an end of its own. */
export const sentences = (parts: (string | false | undefined)[]): string =>
  joined(
    parts.map((part) => part && (/[.!?…]["”’)]?$/.test(part) ? part : `${part}.`)),
    ' ',
  );

/** What follows an entry's sentence, where it has one line. */
export const restOfLine = ({ text, aside, verdict, after }: Description): string =>
  joined([verdict && !text.includes(verdict.text) && verdict.text, aside, ...after]);

/** The heaviest first. Among equals, those nearest to the end or the start, so that a story loses its middle. */
export const mostWeighty = <T extends { weight?: number }>(lines: T[]): T[] =>
  lines
    .map((line, index) => ({ line, depth: Math.min(index + 0.5, lines.length - 1 - index) }))
    .sort((a, b) => (b.line.weight ?? 0) - (a.line.weight ?? 0) || a.depth - b.depth)
    .map(({ line }) => line);

/** Lines in their order, in runs that share a heading. */
export function underHeadings<T extends { heading?: string }>(lines: T[]): { heading: string; lines: T[] }[] {
  const runs: { heading: string; lines: T[] }[] = [];
  for (const line of lines) {
    const { heading = '' } = line;
    const run = runs.at(-1);
    if (run?.heading === heading) run.lines.push(line);
    else runs.push({ heading, lines: [line] });
  }
  return runs;
}

/** All that a page of a book says of its spell but its name, in one line. */
export const pageLine = ({ words, effect, measures }: PageText): string => joined([words, effect, measures]);

/** The same, with its price and its record. */
export const pageRow = (page: PageText): { label: string; text: string } => ({
  label: page.name,
  text: joined([pageLine(page), page.unit && `${page.price} ${page.unit}`, timesCast(page.times)]),
});

export const timesCast = (times: number): string =>
  ['not cast yet', 'cast once'][times] ?? `cast ${number(times)} times`;

/** A note's `[[links]]` as Obsidian shows them, for wherever they cannot be followed. */
const withoutLinks = (text: string): string =>
  text.replace(
    /\[\[([^[\]|\n]+)(?:\|([^[\]\n]+))?\]\]/g,
    (_, target: string, label?: string) => label ?? target,
  );

/** A line of a recap as it is read aloud. Only the Director's own words have links. */
export const asTold = ({ text, written }: RecapItem): string => (written ? withoutLinks(text) : text);

/** When an entry was made, where its day goes without saying. */
export const roundOrTime = ({ round, clock }: Description): string =>
  round ? roundName(round) : timeOfDay(clock);

/** Opens the last line of a chat message that could not hold the whole recap. */
export const SHORTENED = 'To fit one message: ';

export const poolScore = (pool: RolledPool): string =>
  `${plural(pool.successes, 'success', 'successes')} on ${dice(pool.dice)}`;
