/** What a spell is cast with: Sources in one system, foci in another. The same keywords lead to either. */
import type { Ref } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import type { Meaning } from '#shared/views/line';
import { stretchAt } from './free-text';
import type { Clause, TypedLine } from './typed-line';
import { isFinished, listAfter, suggestionsOf, type List } from './lists';
import { choicesFor, saysKind, type Item } from './named';
import { ARTICLES } from './names';
import { keywords } from './tokens';

const LOOSE_KEYWORDS = keywords('with, w, using, use, uses');
const KEYWORDS = [
  ...LOOSE_KEYWORDS,
  ...keywords(
    'from, off, via, through, tapping, draining, powered by, fuelled by, fueled by, source, sources, focus, foci',
  ),
  ...['draw', 'draws', 'drawing', 'pull', 'pulling', 'take', 'taking'].flatMap((verb) =>
    keywords(`${verb}, ${verb} on, ${verb} upon`),
  ),
];

interface Means<T extends Ref, D extends SpellDraft> extends Omit<List<T, D>, 'other'> {
  /** Why a name will not do. */
  unknown(said: string): string;
  /** Where the name starts, in an item that may have an amount or the like before it. */
  nameAt?(line: TypedLine, at: number): number;
  /** Whether these things can be targets too. If so, a bare name counts only after the targets have been given. */
  canBeTarget: boolean;
  /** Whether an item may stand here with no keyword. */
  needsNoKeyword?(line: TypedLine, at: number): boolean;
}

/** In "with a fireball" or "with +2 rain", the keyword only leads to another phrase. */
function leadsElsewhere(line: TypedLine, at: number): boolean {
  const start = ARTICLES.has(line.key(at)) ? at + 1 : at;
  const phrase = line.isPause(at) ? null : line.phraseAt(start);
  return (
    !!phrase && !phrase.isList && (!!phrase.opening || (phrase.force !== 'filler' && phrase.end > start + 1))
  );
}

export function meansClause<T extends Ref, D extends SpellDraft>(means: Means<T, D>): Clause<D> {
  const { names } = means;

  function other(line: TypedLine, at: number): Item<T> {
    const endsAt = (index: number): boolean => line.key(index) === 'and' || line.keywordAt(index) !== null;
    const start = Math.min(means.nameAt?.(line, at) ?? at, line.tokens.length - 1);
    const stretch = stretchAt(line, start, endsAt);
    const said = line.quotation(start) ?? line.said(stretch);
    const meanings = (): Meaning[] => choicesFor(line, stretch, names);
    return {
      at,
      end: stretch.end,
      things: [],
      doubt: { ...stretch, problem: means.unknown(said), meanings },
    };
  }

  const list: List<T, D> = { ...means, other };
  return {
    names,
    suggest: (typed) => suggestionsOf(names, means.keyword, typed),
    readBare(line, at, { hasTargets }) {
      const item = hasTargets || !means.canBeTarget ? means.named(line, at, 'comma') : null;
      const isPlain = item && item.things.length > 0 && saysKind(line, item, names) && isFinished(line, item);
      return isPlain && line.quotation(at) === null ? listAfter(line, { at, end: at }, list) : null;
    },
    read(line, at) {
      const start = line.after(at, KEYWORDS);
      if (start === at && !(means.needsNoKeyword?.(line, at) && means.named(line, at, 'keyword')))
        return null;
      const isLoose = line.after(at, LOOSE_KEYWORDS) > at;
      if (isLoose && !means.named(line, start, 'keyword') && leadsElsewhere(line, start))
        return { end: start, force: 'filler' };
      return listAfter(line, { at, end: start }, list);
    },
  };
}
