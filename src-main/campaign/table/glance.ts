import { joined, list, namesOf, plural } from '#shared/format/text';
import type { Glance } from '#shared/views/ledger';
import type { CastBase } from './cast';

/** What a cast's row in the Ledger says of it in every system: who, what and at whom. */
export function glanceAt({
  caster,
  name,
  targets,
  effect,
  delay,
}: CastBase): Pick<Glance, 'caster' | 'verb' | 'name' | 'aim'> {
  const aim = joined([
    targets.length > 0 && `at ${list(namesOf(targets))}`,
    delay && `to wait on ${plural(delay.conditions.length, 'condition')}`,
    effect !== name && effect,
  ]);
  return { caster, verb: delay ? 'laid' : 'cast', name, aim };
}
