/** One item of a list, where it names things on record: "the bandit", "both skeletons", "skeletons 1 and 2". */
import { plural } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import { isUnit } from '#shared/quantities';
import type { Meaning } from '#shared/views/line';
import type { Doubt, TypedLine, Stretch } from './typed-line';
import type { Names } from './names';
import { nearness } from './nearness';
import { keywords } from './tokens';

export interface Item<T> extends Stretch {
  things: T[];
  isWhole?: boolean;
  /** A name that is not on record, as it was typed. */
  stranger?: string;
  amount?: number;
  doubt?: Doubt;
}

const MOST_NAMED = 3;
const LONGEST_KIND = 3;

const ALL = keywords('all, both, each, every');
const BEFORE_GROUP = keywords('of, the, those, these, my, our, their, his, her');
const PLURALS: [RegExp, string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/men$/, 'man'],
];

export const choicesOf = <T extends Ref>(
  line: TypedLine,
  stretch: Stretch,
  names: Names<T>,
  things: T[],
): Meaning[] =>
  things.map((thing) =>
    line.meaning(stretch, { label: names.label(thing), id: thing.id, text: names.toType(thing) }),
  );

/** The names that a stretch is near to, the nearest first. Words after the name stay in the line, to be read in their turn. */
export function choicesNear<T extends Ref>(
  line: TypedLine,
  stretch: Stretch,
  names: Names<T>,
): { thing: T; score: number; meaning: Meaning }[] {
  const { keys, isLast } = line.typed(stretch);
  return names.near({ keys, isLast }).map(({ thing, score }) => {
    const words = names.wordsOf(thing);
    const isOfName = (key: string): boolean => words.some((word) => nearness(key, word, isLast) > 0);
    const end = stretch.at + keys.findLastIndex(isOfName) + 1;
    const text = names.toType(thing) + (end < stretch.end ? ',' : '');
    return {
      thing,
      score,
      meaning: line.meaning({ at: stretch.at, end }, { label: names.label(thing), id: thing.id, text }),
    };
  });
}

/** The names that are near to a stretch as choices, or every name if none is near. */
export function choicesFor<T extends Ref>(line: TypedLine, stretch: Stretch, names: Names<T>): Meaning[] {
  const near = choicesNear(line, stretch, names).map(({ meaning }) => meaning);
  return near.length > 0 ? near : choicesOf(line, stretch, names, names.things);
}

export function whichOf<T extends Ref>(
  line: TypedLine,
  stretch: Stretch,
  names: Names<T>,
  things: T[],
): Doubt {
  const labels = things.slice(0, MOST_NAMED).map((thing) => names.label(thing));
  if (things.length > MOST_NAMED) labels.push('another');
  const problem = `“${line.said(stretch)}” could be ${labels.join(' or ')}.`;
  return { ...stretch, problem, meanings: () => choicesOf(line, stretch, names, things) };
}

/** Whether an item says what its things are: "hearth" does for the Tavern hearth, and "tavern" does not. */
export function saysKind<T extends Ref>(line: TypedLine, item: Item<T>, names: Names<T>): boolean {
  const { keys } = line.typed(item);
  return !!item.isWhole || item.things.every((thing) => keys.includes(names.kindOf(thing) ?? ''));
}

/** Whether a number picks one of a kind, and is not the start of "2 rounds" or "2 hearth". */
function isSerial(line: TypedLine, at: number): boolean {
  const next = line.key(at + 1);
  const countsNext = isUnit(next) || /^(things?|thaums?)$/.test(next) || line.afterName(at + 1) > at + 1;
  return line.tokens[at]?.kind === 'number' && (line.isPause(at + 1) || !countsNext);
}

/** The indexes of the further numbers in "skeleton 1 and 2" or "skeletons 1, 2 and 3". */
function serialsAfter(line: TypedLine, end: number, isPlural: boolean): number[] {
  const hasAnd = line.key(end) === 'and';
  const at = hasAnd ? end + 1 : end;
  // After "skeleton 1," a number may begin a phrase of its own.
  const goesOn = hasAnd || (line.isPause(at) && (isPlural || !line.keywordAt(at)));
  return goesOn && isSerial(line, at) ? [at, ...serialsAfter(line, at + 1, isPlural)] : [];
}

/** The things of one kind that are picked by the numbers at the tokens `serials`. */
function bySerial<T extends Ref>(
  line: TypedLine,
  at: number,
  names: Names<T>,
  kind: T[],
  serials: number[],
): Item<T> {
  const stretch = { at, end: (serials.at(-1) ?? at) + 1 };
  const picked = serials.map((index) =>
    kind.filter((thing) => names.wordsOf(thing).at(-1) === line.key(index)),
  );
  if (picked.every(({ length }) => length === 1)) return { ...stretch, things: picked.flat(), isWhole: true };
  return { ...stretch, things: [], doubt: whichOf(line, stretch, names, kind) };
}

/** The things that a plural stands for. `others` may be among them too, as a Bandit chief may among "the bandits". */
function kindAt<T extends Ref>(
  line: TypedLine,
  at: number,
  names: Names<T>,
  isSingular: boolean,
): { end: number; kind: T[]; others: T[] } | null {
  for (let end = at + 1; end <= at + LONGEST_KIND; end++) {
    const { keys } = line.typed({ at, end });
    const last = keys.pop() ?? '';
    const singulars = PLURALS.filter(([ending]) => ending.test(last)).map((rule) => last.replace(...rule));
    for (const singular of isSingular ? [last] : singulars) {
      const all = names.holding([...keys, singular]);
      const kind = all.filter((thing) => names.kindOf(thing) === singular);
      const others = all.filter((thing) => !kind.includes(thing) && names.wordsOf(thing)[0] === singular);
      if (kind.length > 0) return { end, kind, others };
    }
    if (line.isPause(end)) break;
  }
  return null;
}

function groupAt<T extends Ref & { isAside?: boolean }>(
  line: TypedLine,
  at: number,
  names: Names<T>,
): Item<T> | null {
  const countAt = line.afterAll(line.after(at, ALL), BEFORE_GROUP);
  const hasCount = line.tokens[countAt]?.kind === 'number';
  const start = hasCount ? line.afterAll(countAt + 1, BEFORE_GROUP) : countAt;
  const found =
    kindAt(line, start, names, false) ??
    (/^(each|every)$/.test(line.key(at)) && kindAt(line, start, names, true));
  if (!found) return null;
  const { end, kind, others } = found;
  if (!line.isPause(end) && isSerial(line, end))
    return bySerial(line, at, names, kind, [end, ...serialsAfter(line, end + 1, true)]);

  const impliedCount = line.key(at) === 'both' ? 2 : null;
  const count = hasCount ? Number(line.key(countAt)) : impliedCount;
  // "The bandit's" is no plural, and "the bandits" may be a slip where there is one.
  if (/['’]/.test(line.said({ at, end })) || (count === null && kind.length + others.length === 1))
    return null;
  // Whoever says "the skeletons" may not mean the one that the players cannot see, or the one that has fallen.
  const isClear = kind.length > 1 && others.length === 0 && !kind.some(({ isAside }) => isAside);
  if (count === null ? isClear : count === kind.length) return { at, end, things: kind, isWhole: true };
  const all = [...kind, ...others];
  const seen = all.filter(({ isAside }) => !isAside);
  const together = (things: T[]): Meaning =>
    line.meaning(
      { at, end },
      {
        label: things.map((thing) => names.label(thing)).join(', '),
        text: things.map((thing) => names.toType(thing)).join(' and '),
      },
    );
  const likeliest = seen.length < all.length ? seen : kind;
  const candidates = likeliest.length < all.length ? [likeliest, all] : [all];
  const groups = candidates.filter(({ length }) => length > 1);
  const doubt: Doubt = {
    at,
    end,
    problem: `Which are “${line.said({ at, end })}”? ${plural(all.length, 'name')} here could be.`,
    meanings: () => [...groups.map(together), ...choicesOf(line, { at, end }, names, all)],
  };
  return { at, end, things: [], doubt };
}

function singleAt<T extends Ref>(line: TypedLine, at: number, names: Names<T>): Item<T> | null {
  const name = line.quotation(at);
  const { length, found, isWhole } =
    name === null ? names.at(line.tokens, at) : { length: 1, found: names.called(name), isWhole: true };
  const end = at + length;
  const [thing] = found;
  if (!thing) return null;
  if (found.length > 1) return { at, end, things: [], doubt: whichOf(line, { at, end }, names, found) };

  const serials = line.tokens[end - 1]?.kind === 'number' ? serialsAfter(line, end, false) : [];
  if (serials.length === 0) return { at, end, things: found, isWhole };
  const words = names.wordsOf(thing);
  const kind = names
    .holding(words.slice(0, -1))
    .filter((each) => names.wordsOf(each).length === words.length);
  return bySerial(line, at, names, kind, [end - 1, ...serials]);
}

export function namedAt<T extends Ref>(line: TypedLine, at: number, names: Names<T>): Item<T> | null {
  const single = singleAt(line, at, names);
  const group = groupAt(line, at, names);
  return group && group.end > (single?.end ?? at) ? group : single;
}
