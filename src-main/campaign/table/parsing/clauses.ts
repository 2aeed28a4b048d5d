/** The shapes of the short phrases: a row of the rules, a quantity, a quotation. */
import type { Ref } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import { isUnit } from '#shared/quantities';
import { attempt } from '#shared/result';
import type { Meaning } from '#shared/views/line';
import type { Clause, TypedLine, Phrase, Suggestion } from './typed-line';
import { Names, type Typed } from './names';
import { quoted, type Keywords } from './tokens';

const LONGEST_QUANTITY = 12;

export const keywordsNear = <T extends Ref>(names: Names<T>, typed: Typed): Suggestion[] =>
  names
    .near(typed)
    .map(({ thing, score }) => ({ kind: 'keyword', score, label: thing.name, text: thing.name }));

export const namesFor = (words: string[]): Names<Ref> => new Names(words.map((name) => ({ id: name, name })));

interface Rows<T extends Ref, D extends SpellDraft> {
  rows: T[];
  /** What may be said before and after the name, as in "size room" and "room sized". */
  before: Keywords;
  after: Keywords;
  gives(row: T): string;
  change(draft: D, row: T): void;
}

/** A row of the rules, said by its whole name. */
export function oneOf<T extends Ref, D extends SpellDraft>({
  rows,
  before,
  after,
  gives,
  change,
}: Rows<T, D>): Clause<D> {
  const names = new Names(rows);

  function phraseFrom(line: TypedLine, start: number, isLabelled: boolean): Phrase<D> | null {
    const name = isLabelled ? line.quotation(start) : null;
    const { length, found } =
      name === null ? names.wholeAt(line.tokens, start) : { length: 1, found: names.called(name) };
    const [row] = found;
    if (!row) return null;
    const nameEnd = start + length;
    const end = line.isPause(nameEnd) ? nameEnd : line.after(nameEnd, after);
    return { end, force: 'soft', gives: [gives(row)], change: (draft) => change(draft, row) };
  }

  return {
    suggest: (typed) => keywordsNear(names, typed),
    read(line, at) {
      const start = line.after(at, before);
      return (start > at ? phraseFrom(line, start, true) : null) ?? phraseFrom(line, at, false);
    },
  };
}

/** Whether a quantity may end before a token: on a unit, or on a figure that is joined to one, as in 1h30. */
function endsQuantity({ tokens }: TypedLine, at: number, end: number): boolean {
  const { kind, key = '', from } = tokens[end - 1] ?? {};
  if (kind === 'number') return /['′]/.test(key) || (end - 1 > at && tokens[end - 2]?.to === from);
  // An "m" is minutes only in "1h 30m". In "1 minute 6 m" it begins a distance.
  if (key === 'm' && end - at > 2) return tokens[end - 3]?.key === 'h' && tokens[end - 2]?.to === from;
  return isUnit(key) && key !== 'in';
}

/** The longest run of tokens that is a quantity. */
export function quantityAt<T>(
  line: TypedLine,
  at: number,
  read: (text: string) => T,
): { end: number; value: T } | null {
  const isPart = (index: number): boolean =>
    line.tokens[index]?.kind === 'number' ||
    isUnit(line.key(index)) ||
    /^(an?|half|and)$/.test(line.key(index));
  let end = at;
  while (end < at + LONGEST_QUANTITY && isPart(end) && (end === at || !line.isPause(end))) end++;
  for (; end > at; end--) {
    const text = line.tokens
      .slice(at, end)
      .map(({ key }) => key)
      .join(' ');
    const reading = endsQuantity(line, at, end) ? attempt(() => read(text)) : null;
    if (reading?.ok) return { end, value: reading.value };
  }
  return null;
}

interface Quotation<D extends SpellDraft> {
  /** What it is called: "the Effect". */
  gives: string;
  limit: number;
  change(draft: D, text: string): void;
}

/** Text in quotation marks, if that is what stands at a token. */
export function quotationAt<D extends SpellDraft>(
  line: TypedLine,
  at: number,
  { gives, limit, change }: Quotation<D>,
): Phrase<D> | null {
  const token = line.tokens[at];
  if (token?.kind !== 'quote' && token?.kind !== 'unclosed') return null;
  const text = token.text.trim();
  const stretch = { at, end: at + 1 };
  const phrase: Phrase<D> = { end: at + 1, force: 'firm', gives: [gives] };
  if (text.length > limit)
    return {
      ...phrase,
      doubts: [{ ...stretch, problem: `That is too long: ${gives} can have ${limit} letters at most.` }],
    };
  phrase.change = (draft) => change(draft, text);
  if (token.kind === 'quote') return phrase;

  // The quotation is not closed. It may have been meant to end where another phrase seems to start.
  const early = token.text.search(/,|\s(?:at|on|with|using|from|for)\s/);
  const closedAt = (length: number): Meaning => {
    const inside = token.text.slice(0, length).trim();
    return line.meaning(stretch, {
      label: `End it: “${inside}”`,
      text: quoted(inside) + token.text.slice(length),
    });
  };
  const meanings = (): Meaning[] => [...(early > 0 ? [early] : []), token.text.length].map(closedAt);
  return { ...phrase, doubts: [{ ...stretch, problem: 'The quotation marks are not closed.', meanings }] };
}
