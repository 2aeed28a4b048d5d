/**
 * Phrases that people type and the line does not support. Each stops the cast, as half of it would read as
 * another spell.
 */
import { readDuration } from '#shared/quantities';
import { quantityAt } from '../table/parsing/clauses';
import type { Clause, TypedLine, Phrase } from '../table/parsing/typed-line';
import { keywords } from '../table/parsing/tokens';

const LATER = keywords('in, after');
const TAKING_BACK = keywords('but, not, no, except, without, instead of');

function refused(line: TypedLine, at: number, end: number, force: Phrase['force'], problem: string): Phrase {
  return { end, force, doubts: [{ at, end, problem, meanings: () => [line.leaveOut({ at, end })] }] };
}

function takingBack(line: TypedLine, at: number): Phrase | null {
  const start = line.after(at, TAKING_BACK);
  // "But secret" adds to the spell, and "not secret" is a phrase.
  const adds = line.key(at) === 'but' && line.keywordAt(start) && !line.keywordAt(start)?.isList;
  const saysSecret = /^(in |a )?secret/.test(line.typed({ at: start, end: start + 2 }).keys.join(' '));
  if (start === at || adds || saysSecret || line.isPause(start)) return null;
  let end = start;
  while (!line.isPause(end)) end++;
  const problem = `The line cannot take “${line.said({ at, end })}”. Say only what the spell has.`;
  return { end, force: 'faint', doubts: [{ at, end, problem }] };
}

export const unsayable: Clause = {
  read(line, at) {
    const two = `${line.key(at)} ${line.key(at + 1)}`;
    if (/^\d+ (six|sixes|hits?|success|successes)$/.test(two))
      return refused(line, at, at + 2, 'firm', 'Dice go in the field beside the Cast button.');
    const wait = line.after(at, LATER) > at && quantityAt(line, at + 1, readDuration);
    if (wait) return refused(line, at, wait.end, 'firm', 'To cast it later, choose Delay it under More.');
    return takingBack(line, at);
  },
};
