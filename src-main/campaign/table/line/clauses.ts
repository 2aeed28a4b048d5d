/** The shapes that phrases have. */
import { namesOf } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { Clause, Line, Phrase } from './line';
import { Names } from './names';

const MOST_NAMED = 3;
const LONGEST_QUANTITY = 7;

export function ambiguous(said: string, found: Ref[]): string {
  const names = namesOf(found.slice(0, MOST_NAMED));
  return `“${said}” could be ${[...names, ...(found.length > MOST_NAMED ? ['another'] : [])].join(' or ')}.`;
}

/** A row of the rules, said by its whole name. `gives` is what it would be to say it twice. */
export function oneOf<T extends Ref, D extends Draft>(
  rows: T[],
  gives: (row: T) => string,
  change: (draft: D, row: T) => unknown,
): Clause<D> {
  const names = new Names(rows, 'whole');
  return {
    names: namesOf(rows),
    read({ tokens }, at) {
      const { length, found } = names.at(tokens, at);
      const [row] = found;
      return row ? { length, gives: gives(row), change: (draft) => change(draft, row) } : null;
    },
  };
}

/** The longest run of tokens that is a quantity. One that ends where a phrase starts is preferred: "1 hour 20 ft". */
export function quantityAt<T>(
  line: Line,
  at: number,
  read: (text: string) => T,
): { length: number; value: T } | null {
  const readings: { length: number; value: T }[] = [];
  for (
    let length = 1;
    length <= LONGEST_QUANTITY && line.tokens[at + length - 1]?.kind === 'word';
    length++
  ) {
    const reading = attempt(() => read(line.slice(at, length)));
    if (reading.ok) readings.unshift({ length, value: reading.value });
  }
  return readings.find(({ length }) => line.isBreak(at + length)) ?? readings[0] ?? null;
}

export interface Item<T> {
  /** `null` when nothing on record has that name. */
  thing: T | null;
  said: string;
  amount: number | null;
}

interface ListOf<T extends Ref, D extends Draft> extends Pick<Phrase, 'tone' | 'gives'> {
  keyword: string;
  things: T[];
  /** Whether an item may have a number before it. */
  hasAmounts?: boolean;
  /** Why a name that is not on record will not do. Without this it is kept as typed. */
  unknown?: (said: string) => string;
  change(draft: D, items: Item<T>[]): void;
}

type ReadItem<T> = Item<T> & { found: T[]; start: number; end: number };

function itemAt<T extends Ref>(line: Line, at: number, names: Names<T>, hasAmounts: boolean): ReadItem<T> {
  const hasAmount =
    hasAmounts && /^\d{1,4}$/.test(line.key(at) ?? '') && names.at(line.tokens, at).length < 2;
  const start = hasAmount ? at + 1 : at;
  const amount = hasAmount ? Number(line.key(at)) : null;
  const { length, found } = names.at(line.tokens, start);
  const end = start + length;
  // A name that runs on, such as "north gate" beside a North torch, is another name.
  if (length > 0 && (line.isBreak(end) || line.key(end) === 'and'))
    return { thing: found[0] ?? null, found, said: line.slice(start, length), amount, start, end };
  const first = line.key(start) === 'the' ? start + 1 : start;
  const typed = line.textLength(first, true);
  return { thing: null, found: [], said: line.slice(first, typed), amount, start: first, end: first + typed };
}

/** Where the next item starts. After a comma alone, another phrase goes first unless a name there is longer. */
function nextItem(line: Line, end: number, names: Names<Ref>): number | null {
  const next = line.tokens[end]?.kind === 'comma' ? end + 1 : end;
  if (line.key(next) === 'and') return next + 1;
  if (next === end || line.tokens[next]?.kind !== 'word') return null;
  const phrase = line.phraseAt(next);
  return !phrase || names.at(line.tokens, next).length > phrase.length ? next : null;
}

/** A keyword, and names after it with commas or "and" between them. */
export function listOf<T extends Ref, D extends Draft>(list: ListOf<T, D>): Clause<D> {
  const { keyword, things, hasAmounts = false, unknown, tone, gives } = list;
  const names = new Names(things);

  function problemWith(
    { thing, found, said }: ReadItem<T>,
    index: number,
    items: ReadItem<T>[],
  ): string | undefined {
    if (!said) return `A name is missing after “${index === 0 ? keyword : 'and'}”.`;
    if (found.length > 1) return ambiguous(said, found);
    if (!thing) return unknown?.(said);
    return items.findIndex((each) => each.thing === thing) < index
      ? `${thing.name} is said twice.`
      : undefined;
  }

  return {
    read(line, at) {
      if (line.key(at) !== keyword) return null;
      let last = itemAt(line, at + 1, names, hasAmounts);
      const items = [last];
      for (
        let next = nextItem(line, last.end, names);
        next !== null;
        next = nextItem(line, last.end, names)
      ) {
        last = itemAt(line, next, names, hasAmounts);
        items.push(last);
      }
      const problems = items.map(problemWith);
      const understood = items.filter((_, index) => !problems[index]);
      return {
        length: last.end - at,
        tone,
        gives,
        problem: problems.find(Boolean),
        change: (draft) => list.change(draft, understood),
        unfinished: last.found.length === 1 ? undefined : { at: last.start, names: namesOf(things) },
      };
    },
  };
}
