/** Who casts: the one named at the start of the line, or else the panel's caster. */
import type { Meaning } from '#shared/views/line';
import type { Doubt, Line, Stretch, Suggestion } from '../table/line/line';
import { choicesFor, whichOf } from '../table/line/named';
import type { Match, Names, Typed } from '../table/line/names';
import { keywords } from '../table/line/tokens';
import type { Character } from '../table/state';

export interface NamedCaster extends Stretch {
  caster?: Character;
  /** By a colon or "casts". Otherwise the name may be the start of an Effect. */
  isAnnounced?: boolean;
  doubt?: Doubt;
}

const BEFORE_CASTER = keywords('ok, okay, so, now, then, and, next, as, caster');

/** Where the first colon comes, if only words that are no phrase lie between a token and it. */
function colonAfter(line: Line, at: number): number | null {
  for (let end = at + 1; end <= line.tokens.length && !line.phraseAt(end - 1); end++) {
    if (hasColonBefore(line, end)) return end;
  }
  return null;
}

const hasColonBefore = (line: Line, at: number): boolean => line.gapBefore(at).includes(':');

const saysCasts = (line: Line, at: number): boolean => /^casts?$/.test(line.key(at));

function isCaster(line: Line, at: number, { length, isWhole }: Match<Character>): boolean {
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

/** `line` is read as the panel's caster would say it. */
export function casterAt(line: Line, names: Names<Character>): NamedCaster | null {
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
    kind: 'name',
    score,
    id: thing.id,
    label: `${names.label(thing)} casts`,
    text: `${names.label(thing)}:`,
  }));
