/** Harm and healing as the players know them. */
import type { Target } from '#shared/model/spell';
import { doesAnything, healingOnly, type Hurt } from '../table/harm/hurt';
import type { Telling } from './telling';

/** Harm to someone unknown is told only if they were a target, and healing only of Harm that was dealt in the open. */
export function knownHurt({ known, entryId }: Telling, dealt: Hurt[] = [], targets: Target[] = []): Hurt[] {
  const isTold = ({ target: { id } }: Hurt): boolean =>
    id === null || known.knows(id) || targets.some((target) => target.id === id);
  return dealt
    .filter(isTold)
    .map((hurt) => {
      const { target, amount, kind, marks, healed } = healingOnly(hurt, (wound) =>
        known.isOpen(wound.cause) ? wound.amount : 0,
      );
      return {
        target: known.target(target, entryId),
        amount,
        kind,
        marks: target.id !== null && known.knowsFigures(target.id) ? marks : [],
        healed: healed?.map(({ amount }) => ({ cause: '', amount })),
      };
    })
    .filter(doesAnything);
}
