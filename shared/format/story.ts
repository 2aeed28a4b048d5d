/** Sessions, and the lines of a ledger or a recap, as the screen and the exports both give them. */
import type { Description, RecapItem } from '../views/ledger';
import { joined } from './text';
import { moment, roundName, timeOfDay } from './time';

export const sessionName = ({ number, title }: { number: number; title: string }): string =>
  joined([`Session ${number}`, title], ': ');

export const tally = (counts: { text: string; times: number }[]): string =>
  counts.map(({ text, times }) => joined([text, times > 1 && `(${times} times)`], ' ')).join('; ');

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** When a session was played, and the game time that it covered. */
export const sessionSpan = ({ date, from, to }: { date: string; from: number; to: number }): string =>
  joined([date && days.format(new Date(date)), `${moment(from)} to ${moment(to)}`]);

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
