/** What has become of the Thaums that a cast took from a Wellspring or a Source. */
import { z } from 'zod';
import { Ref, Seconds } from '#shared/model/basics';
import type { AnyEntry } from '../../../ledger/entry';
import type { CastRef } from '../../../table/cast';
import { isTableFact } from '../../../table/facts';
import type { Moment } from '../../../table/moment';
import type { TableState } from '../../../table/state';
import { casterOf, isSource, type WellspringState } from '../state';
import { drainsOf, isWellspringCast, type WellspringCast } from './record';

/** What a correction takes from each store, by the caster's or the Source's id. Less than 0 gives back. */
export const Charges = z.array(
  z.strictObject({ store: Ref, thaums: z.int(), refillsAt: Seconds.nullable() }),
);

export function chargesOf(cast: WellspringCast): Map<string, { store: Ref; thaums: number }> {
  const drained = drainsOf(cast).map(({ source, thaums }) => ({ store: source, thaums }));
  return new Map(
    [{ store: cast.caster, thaums: cast.payment.paid }, ...drained].map((each) => [each.store.id, each]),
  );
}

export const storeName = (state: TableState, { id, name }: Ref): string =>
  state.characters.has(id) ? `${name}’s Wellspring` : name;

/** One that is gone holds nothing and lacks nothing. */
export function levelOf(state: WellspringState, id: string): { left: number; full: number } {
  const [character, prop] = [state.characters.get(id), state.props.get(id)];
  if (character) return { left: casterOf(state, character).thaums, full: character.wellspring?.maximum ?? 0 };
  return isSource(prop) ? prop : { left: 0, full: 0 };
}

function chargeBy({ id, fact }: AnyEntry, castId: string, storeId: string): number {
  if (id === castId && isWellspringCast(fact)) return chargesOf(fact).get(storeId)?.thaums ?? 0;
  const { cast, charges } = fact as Partial<{ cast: CastRef; charges: z.infer<typeof Charges> }>;
  return (cast?.id === castId && charges?.find(({ store }) => store.id === storeId)?.thaums) || 0;
}

/**
 * How much a store still lacks because of a cast, and whether it has been refilled since. It cannot be owed more
 * than the least that it has lacked: after a sleep or a refill that is 0, whatever has been spent since.
 */
export function traceStore(
  { ledger }: Moment<WellspringState>,
  castId: string,
  storeId: string,
): { owed: number; refilled: boolean } {
  const trace = { owed: 0, refilled: false };
  let lacked = 0;
  let castAt: number | undefined;
  for (const { state, entry } of ledger.replay(ledger.indexOf(castId), ledger.live.length)) {
    const { fact } = entry;
    const [{ left, full }, prop] = [levelOf(state, storeId), state.props.get(storeId)];
    castAt ??= state.clock;
    const wouldRefill = isSource(prop)
      ? prop.tended && !prop.out && state.clock >= castAt + state.rules.wellspring.tendedAfter
      : isTableFact(fact) &&
        fact.type === 'clock.moved' &&
        fact.rested &&
        fact.sleepers.some(({ id }) => id === storeId);
    trace.refilled ||= left === full && (wouldRefill || (lacked > 0 && !('cast' in fact)));
    lacked = full - left;
    trace.owed = Math.max(0, Math.min(lacked, trace.owed + chargeBy(entry, castId, storeId)));
  }
  return trace;
}

export const whyNotOwed = (state: TableState, { id }: Ref): string =>
  state.characters.has(id) || state.props.has(id) ? 'refilled since' : 'removed since';
