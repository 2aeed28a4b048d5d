/** Who casts: the one named at the start of the line, or else the panel's caster. */
import type { Meaning } from '#shared/views/line';
import type { Doubt, TypedLine, Stretch, Suggestion } from '../table/parsing/typed-line';
import { choicesFor, whichOf } from '../table/parsing/named';
import type { Match, Names, Typed } from '../table/parsing/names';
import { keywords } from '../table/parsing/tokens';
import type { Character } from '../table/state';

export interface NamedCaster extends Stretch {
  caster?: Character;
  /** The name is followed by a colon or "casts". Otherwise it may be the start of an Effect. */
  isAnnounced?: boolean;
  doubt?: Doubt;
}

const BEFORE_CASTER = keywords('ok, okay, so, now, then, and, next, as, caster');

/** The index of the token after the first colon, if no phrase starts between `at` and that colon. */
function colonAfter(line: TypedLine, at: number): number | null {
  for (let end = at + 1; end <= line.tokens.length && !line.phraseAt(end - 1); end++) {
    if (hasColonBefore(line, end)) return end;
  }
  return null;
}

const hasColonBefore = (line: TypedLine, at: number): boolean => line.gapBefore(at).includes(':');

const saysCasts = (line: TypedLine, at: number): boolean => /^casts?$/.test(line.key(at));

function isCaster(line: TypedLine, at: number, { length, isWhole }: Match<Character>): boolean {
  const end = at + length;
  if (hasColonBefore(line, end)) return true;
  const phrase = line.phraseAt(at);
  // "Will cast a fireball" is not said of Will Turner.
  if (phrase?.force === 'filler' && phrase.end >= end && !isWhole) return false;
  if (saysCasts(line, end)) return true;
  // With nothing after it, or more words up to a colon, it may be the start of another name.
  if (end === line.tokens.length || colonAfter(line, end) !== null) return false;
  if (!phrase || phrase.force === 'filler') return true;
  return end > phrase.end || (end === phrase.end && isWhole && phrase.force === 'faint');
}

/** The caster named at the start of a line, if any. `line` has the vocabulary of the panel's present caster. */
export function casterAt(line: TypedLine, names: Names<Character>): NamedCaster | null {
  const at = names.wholeAt(line.tokens, 0).length > 0 ? 0 : line.afterAll(0, BEFORE_CASTER);
  const match = names.at(line.tokens, at);
  if (match.length > 0 && isCaster(line, at, match)) {
    const stretch = { at, end: at + match.length };
    const { found } = match;
    return found.length > 1
      ? { ...stretch, doubt: whichOf(line, stretch, names, found) }
      : {
          ...stretch,
          caster: found[0],
          isAnnounced: hasColonBefore(line, stretch.end) || saysCasts(line, stretch.end),
        };
  }

  const end = colonAfter(line, at);
  if (end === null) return null;
  const stretch = { at, end };
  const meanings = (): Meaning[] => choicesFor(line, stretch, names);
  return {
    ...stretch,
    doubt: { ...stretch, problem: `No character is called “${line.said(stretch)}”.`, meanings },
  };
}

export const castersNear = (names: Names<Character>, typed: Typed): Suggestion[] =>
  names.near(typed).map(({ thing, score }) => ({
    kind: 'caster',
    score,
    id: thing.id,
    label: `${names.label(thing)} casts`,
    text: `${names.label(thing)}:`,
  }));
