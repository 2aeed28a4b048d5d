import { maxBy } from 'es-toolkit';
import type { SpellHarm } from '#shared/model/spell';
import type { NotedCast } from './contents';
import type { Reader } from './reader';

/**
 * The most Harm that a cast dealt one target. `null` means that it worked and dealt none. `undefined` means
 * that this cast shows nothing either way.
 */
export function harmDoneBy(reader: Reader, note: NotedCast): SpellHarm | null | undefined {
  const { targets, declared, outcome, delay } = note.cast;
  if (outcome === 'failure' || delay) return declared.harm;
  const toTargets = reader
    .dealtIn(note)
    .filter(({ target }) => targets.length === 0 || targets.some(({ id }) => id === target.id));
  const most = maxBy(toTargets, ({ amount }) => Math.abs(amount));
  if (most) return { amount: most.amount, kind: most.kind };
  return targets.length > 0 && !note.entry.asks ? null : declared.harm;
}
