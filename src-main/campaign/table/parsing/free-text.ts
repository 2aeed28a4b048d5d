/** Text that names nothing on record: a target, or a reason. It is taken as typed only if it can mean nothing else. */
import { range } from 'es-toolkit';
import { LIMITS } from '#shared/limits';
import type { Meaning } from '#shared/views/line';
import { SIZE } from './grammar';
import type { TypedLine, Phrase, Stretch } from './typed-line';
import { isSmallWord } from './names';
import { BEGUN } from './nearness';
import { keySet, quoted } from './tokens';

/** Words that say something about the spell wherever they stand, and so put free text in doubt. */
const LOADED_WORDS = keySet('at, on, harm, damage, heal, things, thaums, dice, sixes');
/** These put a target in doubt too. In a reason they are ordinary prose, unless a name or a number follows. */
const LINKING_WORDS = keySet(
  'for, from, with, using, but, except, not, no, without, or, then, until, while, when, if',
);

export const isLoaded = (key: string, isProse = false): boolean =>
  LOADED_WORDS.has(key) || (!isProse && LINKING_WORDS.has(key));

/** Short keywords are one letter away from many words, as "for" is from "fog", so a least length is set. */
const SHORT_KEYWORD = 4;
const LONG_KEYWORD = 6;

interface FreeText extends Stretch {
  /** Whether it holds a name or a keyword, or something near to one. */
  isInDoubt: boolean;
  /** Where another phrase may begin in it, or its `end`. */
  split: number;
}

/**
 * Whether a word may be a mistyped keyword of `shortest` letters or more. A word just begun may be any
 * keyword.
 */
export function isNearKeyword(line: TypedLine, at: number, shortest = SHORT_KEYWORD): boolean {
  if (isSmallWord(line.key(at)) || line.tokens[at]?.kind !== 'word') return false;
  const word = { at, end: at + 1 };
  const isBegun = line.typed(word).isLast && line.key(at).length <= 2;
  // One word of a longer keyword counts only as it is spelled: "behind" is not "Beyond ability".
  const counts = (label: string, score: number): boolean =>
    label.length >= shortest && (score >= BEGUN || !label.includes(' '));
  return line
    .suggest(word)
    .some(({ kind, label, score }) => kind === 'keyword' && (isBegun || counts(label, score)));
}

/** A reason is everyday prose, where "night" is no slip for the Keeper of the Light. */
function isNearName(line: TypedLine, at: number, isProse: boolean): boolean {
  const least = isProse && line.key(at).length < LONG_KEYWORD ? BEGUN : 0;
  const near = isSmallWord(line.key(at)) ? [] : line.suggest({ at, end: at + 1 });
  return near.some(({ kind, score }) => kind === 'name' && score >= least);
}

/** From a token to the next pause, or to where `endsAt` says. */
function runAt(line: TypedLine, at: number, endsAt: (at: number) => boolean): Stretch {
  let end = at + 1;
  while (!line.isPause(end) && !endsAt(end)) end++;
  return { at, end };
}

/** The same, without any filler at its end. */
export function stretchAt(line: TypedLine, at: number, endsAt: (at: number) => boolean): Stretch {
  let { end } = runAt(line, at, endsAt);
  for (let index = end - 1; index > at; index--) {
    const phrase = line.phraseAt(index);
    if (phrase?.force === 'filler' && phrase.end >= end) end = index;
  }
  return { at, end };
}

const isSound = (phrase: Phrase | null): boolean => !!phrase && !phrase.doubts?.length;

export function freeTextAt(
  line: TypedLine,
  start: number,
  endsAt: (at: number) => boolean,
  isProse = false,
): FreeText {
  // In "+1 looking away", the last word is no filler.
  const { at, end } = (isProse ? runAt : stretchAt)(line, start, endsAt);
  const later = range(at + 1, end);
  // In prose, "using the ale" is no phrase, as nothing on record is named in it.
  const isLink = (index: number): boolean => isProse && LINKING_WORDS.has(line.key(index));
  const startsPhrase = (index: number): boolean =>
    isLink(index)
      ? isSound(line.keywordAt(index))
      : line.keywordAt(index) !== null || isNearKeyword(line, index);
  const mayName = (index: number): boolean =>
    line.tokens[index]?.kind !== 'word' || isNearName(line, index, isProse);
  if (line.said({ at, end }).length > LIMITS.name) return { at, end, isInDoubt: true, split: end };

  const split = later.find(startsPhrase) ?? end;
  // The first word is the least likely to be a mistyped keyword, so only long keywords count against it.
  const isFirstInDoubt =
    (line.keywordAt(at)?.force === 'soft' && !isLink(at)) ||
    isNearKeyword(line, at, LONG_KEYWORD) ||
    mayName(at);
  const isInDoubt =
    split < end ||
    isFirstInDoubt ||
    (!isProse && isSmallWord(line.key(end - 1))) ||
    later.some((index) => isLoaded(line.key(index), isProse) || mayName(index));
  // "The door of the room" cannot be cut after "the".
  return { at, end, isInDoubt, split: isSmallWord(line.key(split - 1)) ? end : split };
}

/** The choices to take free text as it was typed: all of it, or only what comes before the phrase in it. */
export function asTyped(
  line: TypedLine,
  { at, end, split }: FreeText,
  describe: (said: string) => string,
): Meaning[] {
  const upTo = (last: number, comma: string): Meaning[] => {
    const said = line.said({ at, end: last });
    const rest = last < end ? `then ${line.said({ at: last, end })}` : undefined;
    const meaning = line.meaning(
      { at, end: last },
      { label: describe(said), hint: rest, text: quoted(said) + comma },
    );
    return said.length > LIMITS.name ? [] : [meaning];
  };
  if (split === end) return upTo(end, '');
  // The Sizes are everyday nouns, so one of those is likelier to be part of the text.
  const isNoun = line.keywordAt(split)?.gives?.includes(SIZE);
  const meanings = [...upTo(split, ','), ...upTo(end, '')];
  return isNoun ? meanings.reverse() : meanings;
}
