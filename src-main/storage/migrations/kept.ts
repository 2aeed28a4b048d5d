/** The entry by which a step keeps the figures that the older version showed. */
import { harmName } from '#shared/format/spell';
import { ref, type Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { Folded } from './engine';
import { marksBetween, type OldMark } from './harm';
import type { OldEntry, OldFact } from './migration';

/** An event that keeps some figures, and each of those in words. */
export interface Kept {
  event: OldFact;
  changes: string[];
}

/** Such as “Mira’s Wellspring +2”, or nothing for no change. */
export const adjusted = (label: string, amount: number): string[] =>
  amount === 0 ? [] : [`${label} ${amount < 0 ? '−' : '+'}${Math.abs(amount)}`];

export function keptHarm(character: Ref, replayed: OldMark[], shown: OldMark[]): Kept[] {
  const { gained, lost } = marksBetween(replayed, shown);
  const counts = new Map<string, number>();
  for (const mark of gained) counts.set(harmName(mark), (counts.get(harmName(mark)) ?? 0) + 1);
  for (const mark of lost) counts.set(harmName(mark), (counts.get(harmName(mark)) ?? 0) - 1);
  const changes = [...counts].flatMap(([name, count]) => adjusted(`${character.name}’s ${name}`, count));
  return [{ event: { type: 'harm.kept', character: ref(character), gained, lost }, changes }];
}

/** An entry at the end of a ledger, stamped as its last one is. */
export function closingEntry(id: string, { state, live }: Folded, fact: OldFact, after: OldFact[]): OldEntry {
  const { at, session, between } = live.at(-1) ?? refuse('Its ledger is empty.');
  const stamp = { id, at, clock: state.clock, session, ...(between && { between }) };
  return { ...stamp, fact, ...(after.length > 0 && { after }), upgraded: true };
}

/** None if nothing needs keeping. */
export function keptEntry(id: string, ledger: Folded, all: Kept[]): OldEntry[] {
  const kept = all.filter(({ changes }) => changes.length > 0);
  const fact = { type: 'figures.kept', changes: kept.flatMap(({ changes }) => changes) };
  const events = kept.map(({ event }) => event);
  return kept.length > 0 ? [closingEntry(id, ledger, fact, events)] : [];
}
