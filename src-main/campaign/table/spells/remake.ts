/** A spell made afresh from its corrected cast, with what play has done to it since. */
import { dequal } from 'dequal';
import type { Holder } from '#shared/model/spell';
import type { NewSpell } from '../cast';
import type { Spell, TableState } from '../state';
import { conditionsOf } from '../waiting';
import { begun, foldSpell, storeSpell } from './record';

/** A condition of its own that the Director ticks did not hold when it was laid, so a spell that keeps one has had its lapse. */
const keepsOwnTick = (state: TableState, old: Spell, fresh: Spell): boolean =>
  conditionsOf(state, fresh).some(
    ({ id, rule }) =>
      rule.kind === 'manual' && id.startsWith(`${fresh.id}.`) && old.delay?.conditionIds.includes(id),
  );

function withPlaySince(state: TableState, old: Spell, fresh: Spell, holder: Holder | null): Spell {
  const delay = fresh.delay && { ...fresh.delay, holder: holder ?? fresh.delay.holder };
  const waitsAlike = dequal(old.delay?.conditionIds, delay?.conditionIds) || keepsOwnTick(state, old, fresh);
  const spell: Spell = {
    ...fresh,
    delay,
    primed: fresh.primed || (old.primed && waitsAlike),
    dispelTries: old.dispelTries,
    history: [...fresh.history, ...old.history.slice(1)],
  };
  if (!delay || !old.delay || old.began === null) return spell;
  // With no target of its own, it fell on whoever set it off.
  return { ...begun(spell, old.began), targets: fresh.targets.length > 0 ? fresh.targets : old.targets };
}

/** `clock` is the time of its cast, and `holder` where it has been passed since. */
export function remakeSpell(
  state: TableState,
  id: string,
  made: NewSpell | null,
  { holder, clock }: { holder: Holder | null; clock: number },
): void {
  const old = state.spells.get(id) ?? state.past.get(id);
  if (old?.status === 'dispelled' && !made?.works) return storeSpell(state, { ...old, fails: true });
  state.spells.delete(id);
  state.past.delete(id);
  foldSpell(state, id, made, clock);
  const fresh = state.spells.get(id);
  if (!fresh?.delay) state.firings.delete(id);
  if (!old || old.status === 'failed' || !fresh) return;
  const spell = withPlaySince(state, old, fresh, holder);
  storeSpell(state, old.status === 'dispelled' ? { ...spell, status: old.status } : spell);
}
