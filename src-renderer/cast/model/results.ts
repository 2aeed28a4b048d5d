/** The casts and firings whose results wait for the Director. */
import { joined } from '#shared/format/text';
import type { ResultView } from '#shared/views/result';
import type { Firing } from '#shared/views/table';

/** `whoId` is its caster, or its maker. */
export type Waiting = { key: string; name: string; whoId: string | null } & (
  { kind: 'cast'; result: ResultView } | { kind: 'firing'; firing: Firing }
);

/** A cast with nothing to ask is listed only if it is the one that `quietId` names. */
export function waitingIn(results: ResultView[], fired: Firing[], quietId: string | null): Waiting[] {
  const casts = results
    .filter(({ castId, isOpen }) => isOpen || castId === quietId)
    .map((result): Waiting => {
      const whoId = result.sides[0]?.caster.id ?? null;
      return { kind: 'cast', key: result.castId, name: result.name, whoId, result };
    });
  // A spell has the id of the cast that laid it, whose result may be waiting too, so a firing needs another key.
  const firings = fired.map((firing): Waiting => {
    return { kind: 'firing', key: `${firing.id} fired`, name: firing.name, whoId: firing.maker.id, firing };
  });
  return [...casts, ...firings];
}

export function newsOf(waiting: Waiting): string {
  if (waiting.kind === 'firing') return `${waiting.name} fired`;
  const { subject, text, verdict } = waiting.result.description;
  return joined([`${subject} ${text}`, verdict?.text], ': ');
}
