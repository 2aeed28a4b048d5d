/** A spell remembers its Harm. Grimoire has no damage table, so this is only ever what the Director said or dealt. */
import { maxBy } from 'es-toolkit';
import type { SpellHarm } from '#shared/model/spell';
import type { Stamp } from '../../ledger/entry';
import type { Cast } from '../cast';
import type { TableState } from '../state';

type Spoken = Pick<Cast, 'caster' | 'name' | 'declared' | 'targets' | 'dealt'>;

const keyOf = ({ caster, name }: Spoken): string => `${caster.id} ${name.toLowerCase()}`;

export const likelyHarm = (state: TableState, cast: Spoken): SpellHarm | null =>
  cast.declared.harm ?? state.usualHarm.get(keyOf(cast)) ?? null;

/** The most that it dealt a target is its Harm. One that took effect and dealt them none has none. */
export function rememberHarm(state: TableState, cast: Spoken, tookEffect: boolean, { asks }: Stamp): void {
  const { targets, dealt = [], declared } = cast;
  const toTargets = dealt.filter(
    ({ target }) => targets.length === 0 || targets.some(({ id }) => id === target.id),
  );
  const most = tookEffect && maxBy(toTargets, ({ amount }) => Math.abs(amount));
  if (most) state.usualHarm.set(keyOf(cast), { amount: most.amount, kind: most.kind });
  else if (tookEffect && !asks && targets.length > 0) state.usualHarm.delete(keyOf(cast));
  else if (declared.harm) state.usualHarm.set(keyOf(cast), declared.harm);
}
