/** A page of the caster's book, said by its name. */
import type { Ref, System } from '#shared/model/basics';
import type { CampaignMoment } from '../campaign-ledger';
import { grimoireOf } from '../grimoire/pages';
import { directorsReader } from '../grimoire/reader';
import { SYSTEMS } from '../systems';
import { OPENING } from '../table/line/grammar';
import type { Clause, Line, Phrase } from '../table/line/line';
import { whichOf } from '../table/line/named';
import { Names, type Match } from '../table/line/names';
import type { Character } from '../table/state';

/** A page is suggested before a Word that is as near. */
const HEAD_START = 0.4;

/** Also as a verb: "Mira fireballs the bandit". */
function matchAt<T extends Ref>(line: Line, at: number, names: Names<T>): Match<T> {
  const match = names.at(line.tokens, at);
  const token = line.tokens[at];
  if (match.length > 0 || !token?.key.endsWith('s')) return match;
  return names.wholeAt([{ ...token, key: token.key.slice(0, -1) }], 0);
}

/** A whole name wins over a keyword that is as long, and part of a name does not. */
export function pageClauses(
  now: CampaignMoment,
  caster: Character,
  system: System,
): { whole: Clause; inPart: Clause } {
  // Words are only Words, though a page goes by them.
  const { opensWithEffect } = SYSTEMS[system].grammar;
  const spells = grimoireOf(directorsReader(now.ledger), caster.id)
    .sayable()
    .filter(
      (page) => page.system === system && (opensWithEffect || page.givenName || page.declared.delay?.name),
    )
    .map((page) => ({ id: page.id, name: page.name, page }));
  const names = new Names(spells);

  function read(line: Line, at: number, wantsWhole: boolean): Phrase | null {
    const { length, found, isWhole } = matchAt(line, at, names);
    const [spell] = found;
    if (!spell || isWhole !== wantsWhole) return null;
    // One that was never named goes by its Effect, whose words are everyday ones.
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
