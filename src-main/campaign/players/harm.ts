/** Harm and healing as the players know them. */
import type { Target } from '#shared/model/spell';
import type { Hurt } from '../table/dealt';
import { doesAnything, healingOnly } from '../table/harm/hurt';
import type { Knowledge } from './knowledge';

/**
 * Harm to someone unknown is left out, unless the spell targeted them. Healing never says what caused the
 * wound.
 */
export function knownHurt(known: Knowledge, dealt: Hurt[] = [], targets: Target[] = []): Hurt[] {
  const isTold = ({ target: { id } }: Hurt): boolean =>
    id === null || known.knows(id) || targets.some((target) => target.id === id);
  return dealt
    .filter(isTold)
    .map((hurt) => {
      const { target, amount, kind, marks, healed } = healingOnly(hurt, (wound) =>
        known.isWithheld(wound.cause) ? 0 : wound.amount,
      );
      return {
        target: known.target(target),
        amount,
        kind,
        marks: target.id !== null && known.knowsFigures(target.id) ? marks : [],
        healed: healed?.map(({ amount }) => ({ cause: '', amount })),
      };
    })
    .filter(doesAnything);
}
