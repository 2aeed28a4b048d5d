/** A keyword, and names after it with commas or "and" between them. */
import type { Ref } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import type { Meaning } from '#shared/views/line';
import { isLoaded, isNearKeyword } from './free-text';
import type { TypedLine, Mark, Phrase, Stretch, Suggestion } from './typed-line';
import { choicesOf, type Item } from './named';
import { ARTICLES, type Names, type Typed } from './names';

/** What comes before an item. */
export type Joint = 'keyword' | 'and' | 'comma';

export interface List<T extends Ref, D extends SpellDraft> {
  /** The keyword that is used when the app writes this list. */
  keyword: string;
  tone: Mark['tone'];
  names: Names<T>;
  /** An item that names things on record, if one starts at a token. */
  named(line: TypedLine, at: number, joint: Joint): Item<T> | null;
  /** Any other item. `begun` is the name that it starts with, if it runs on from one. */
  other(line: TypedLine, at: number, joint: Joint, begun: Item<T> | null): Item<T>;
  /** What to ask when the keyword has no name after it, and the answers beside the names. */
  question: string;
  otherAnswers?: { label: string; text: string }[];
  clear(draft: D): void;
  add(draft: D, item: Item<T>): void;
}

/** Whether an item ends with its name. If more words run on, as in "north gate", they may name something else. */
export function isFinished(line: TypedLine, { end }: Item<Ref>): boolean {
  if (line.isPause(end) || line.tokens[end - 1]?.kind === 'quote') return true;
  const next = line.phraseAt(end);
  return (next !== null && next.force !== 'faint') || isLoaded(line.key(end)) || isNearKeyword(line, end);
}

function missingItem<T extends Ref, D extends SpellDraft>(
  line: TypedLine,
  at: number,
  list: List<T, D>,
): Item<T> {
  const keyword = { at: at - 1, end: at };
  const answer = (meaning: Meaning): Meaning => ({
    ...meaning,
    text: `${line.said(keyword)} ${meaning.text}`,
  });
  const meanings = (): Meaning[] =>
    [
      ...choicesOf(line, keyword, list.names, list.names.things),
      ...(list.otherAnswers ?? []).map((each) => line.meaning(keyword, each)),
    ].map(answer);
  return {
    at,
    end: at,
    things: [],
    doubt: { ...keyword, problem: list.question, meanings, isQuestion: true },
  };
}

/** Skips an article before a quotation, as in: the “north gate”. */
const afterArticle = (line: TypedLine, at: number): number =>
  ARTICLES.has(line.key(at)) && line.quotation(at + 1) !== null ? at + 1 : at;

function itemAt<T extends Ref, D extends SpellDraft>(
  line: TypedLine,
  start: number,
  joint: Joint,
  list: List<T, D>,
): Item<T> {
  const at = afterArticle(line, start);
  const named = list.named(line, at, joint);
  if (named && isFinished(line, named)) return named;
  const isMissing =
    !named && (!line.tokens[at] || (line.quotation(at) === null && line.phraseAt(at)?.force === 'firm'));
  return isMissing ? missingItem(line, at, list) : list.other(line, at, joint, named);
}

/** The item after a comma or an "and", unless another phrase starts there. */
function nextItem<T extends Ref, D extends SpellDraft>(
  line: TypedLine,
  end: number,
  list: List<T, D>,
): Item<T> | null {
  const joint = line.key(end) === 'and' ? 'and' : 'comma';
  const at = joint === 'and' ? end + 1 : end;
  const isQuoted = line.quotation(at) !== null;
  // After a comma alone, a quotation is the Effect.
  if (joint === 'comma' && (isQuoted || !line.tokens[at]?.isAfterPause)) return null;
  if (isQuoted) return itemAt(line, at, joint, list);

  const named = list.named(line, at, joint);
  const phrase = line.keywordAt(at);
  if (named && phrase?.force === 'soft' && phrase.end === named.end && named.isWhole) {
    if (joint === 'and') return named;
    const problem = `“${line.said(named)}” is both a name and a keyword. For the name, put “and” before it.`;
    return { ...named, things: [], doubt: { ...named, problem } };
  }
  if (phrase && phrase.end >= (named?.end ?? at)) return null;
  if (named) return itemAt(line, at, joint, list);
  // "And then" and "and make it" go on to something else.
  const isAside = line.phraseAt(at)?.force === 'filler' && !ARTICLES.has(line.key(at));
  return joint === 'and' && !isAside ? itemAt(line, at, joint, list) : null;
}

/** Reads the list after a keyword. For a list with no keyword, `keyword` is an empty stretch. */
export function listAfter<T extends Ref, D extends SpellDraft>(
  line: TypedLine,
  keyword: Stretch,
  list: List<T, D>,
): Phrase<D> {
  const isCutOff = keyword.end > keyword.at && line.gapBefore(keyword.end).includes(',');
  let last = isCutOff ? missingItem(line, keyword.end, list) : itemAt(line, keyword.end, 'keyword', list);
  const items = [last];
  while (!last.doubt?.isQuestion) {
    const next = nextItem(line, last.end, list);
    if (!next) break;
    items.push(next);
    last = next;
  }
  const doubts = items.flatMap((item) =>
    item.doubt ? { ...item.doubt, unread: `${list.keyword} ${line.said(item)}` } : [],
  );
  const marks = items.flatMap(({ at, end, things, stranger, doubt }): Mark[] =>
    doubt ? [] : [{ at, end, things, tone: stranger ? 'stranger' : list.tone }],
  );
  return {
    end: last.end,
    force: doubts.length > 0 ? 'soft' : 'firm',
    isList: true,
    marks,
    doubts,
    clear: list.clear,
    change: (draft) => items.forEach((item) => list.add(draft, item)),
  };
}

/** A list's names that are near to a word which stands by itself, each with the keyword that it needs. */
export const suggestionsOf = <T extends Ref>(names: Names<T>, keyword: string, typed: Typed): Suggestion[] =>
  names.near(typed).map(({ thing, score }) => ({
    kind: 'name',
    score,
    id: thing.id,
    label: `${keyword} ${names.label(thing)}`,
    text: `${keyword} ${names.toType(thing)}`,
  }));
