import type { Point } from '#shared/model/basics';
import type { ConditionDraft, ConditionRule } from '#shared/model/spell';
import { DAY, HOUR } from '#shared/time';

/** A condition that is being made, and has not been added yet. */
class NextCondition {
  text = $state('');
  kind = $state<ConditionRule['kind']>('manual');
  from = $state(18 * HOUR);
  to = $state(19 * HOUR);
  at: number;
  who = $state('others');
  feet = $state(10);
  nearId = $state('');
  picked = $state<Point | null>(null);

  constructor(clock: number) {
    this.at = $state(clock + DAY);
  }
}

const unfinished = new WeakMap<ConditionDraft[], NextCondition>();

/** It stays with a spell's conditions when the Director turns to another caster. */
export function nextConditionOf(conditions: ConditionDraft[], clock: number): NextCondition {
  const next = unfinished.get(conditions) ?? new NextCondition(clock);
  unfinished.set(conditions, next);
  return next;
}
