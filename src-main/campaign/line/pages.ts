/** A page of the caster's book, said by its name. */
import type { Ref, System } from '#shared/model/basics';
import type { CampaignMoment } from '../fold/campaign-ledger';
import { bookOf } from '../book/pages';
import { directorsReader } from '../book/reader';
import { SYSTEMS } from '../systems';
import { OPENING } from '../table/parsing/grammar';
import type { Clause, TypedLine, Phrase } from '../table/parsing/typed-line';
import { whichOf } from '../table/parsing/named';
import { Names, type Match } from '../table/parsing/names';
import type { Character } from '../table/state';

/** Added to a page's score, so that it is suggested before a Word that is just as near. */
const HEAD_START = 0.4;

/** Matches a page's name, also when it is used as a verb: "Mira fireballs the bandit". */
function matchAt<T extends Ref>(line: TypedLine, at: number, names: Names<T>): Match<T> {
  const match = names.at(line.tokens, at);
  const token = line.tokens[at];
  if (match.length > 0 || !token?.key.endsWith('s')) return match;
  return names.wholeAt([{ ...token, key: token.key.slice(0, -1) }], 0);
}

/**
 * Two clauses, so that they can be ranked apart: a whole name beats a keyword as long, and part of a name
 * does not.
 */
export function pageClauses(
  now: CampaignMoment,
  caster: Character,
  system: System,
): { whole: Clause; inPart: Clause } {
  // An unnamed page that goes by its Words is left out: typing Words means those Words, and not the page.
  const { opensWithEffect } = SYSTEMS[system].grammar;
  const spells = bookOf(directorsReader(now.ledger), caster.id)
    .sayable()
    .filter(
      (page) => page.system === system && (opensWithEffect || page.givenName || page.declared.delay?.name),
    )
    .map((page) => ({ id: page.id, name: page.name, page }));
  const names = new Names(spells);

  function read(line: TypedLine, at: number, wantsWhole: boolean): Phrase | null {
    const { length, found, isWhole } = matchAt(line, at, names);
    const [spell] = found;
    if (!spell || isWhole !== wantsWhole) return null;
    // An unnamed page goes by its Effect, which is everyday words, so only the whole of it counts.
    if (!isWhole && found.some(({ page }) => !page.givenName)) return null;
    const stretch = { at, end: at + length };
    const phrase: Phrase = { end: stretch.end, force: isWhole ? 'soft' : 'faint', gives: OPENING };
    if (found.length > 1) return { ...phrase, doubts: [whichOf(line, stretch, names, found)] };
    return {
      ...phrase,
      opening: [spell.id],
      marks: [{ ...stretch, tone: 'name' }],
      spell: () => spell.page.draft,
    };
  }

  const suggest: Clause['suggest'] = (typed) =>
    names.near(typed).map(({ thing, score }) => ({
      kind: 'spell',
      score: score + HEAD_START,
      label: thing.name,
      text: names.toType(thing),
    }));

  return {
    whole: { suggest, read: (line, at) => read(line, at, true) },
    inPart: { read: (line, at) => read(line, at, false) },
  };
}
