/** Which Sources a spell draws on, and what its caster's Wellspring pays. */
import type { Ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { attempt, refuse, type Result } from '#shared/result';
import type { Reach } from '#shared/views/map';
import { sum } from '../../../../rules/numbers';
import { backlash, pay, safestDraw, sparingDraw, type Tap } from '../../../../rules/wellspring/sources';
import type { Moment } from '../../../table/moment';
import type { TableState } from '../../../table/state';
import { nextRefill } from '../sources/commands';
import { sourceOf } from '../state';
import { suppliesFor, type Supplied } from './reckoning';
import type { PricedSpell } from './record';

export type Tapped = Reach & Tap;

/** In a correction, a draw that is on record can be made again, though the rules would not now allow it. */
function withRecorded(state: TableState, supplies: Supplied[], recorded: PricedSpell['draws']): Supplied[] {
  const all = new Map(supplies.map((supply) => [supply.id, supply]));
  for (const { source, feet, typed, held, thaums } of recorded) {
    if ((all.get(source.id)?.reach ?? 0) >= thaums) continue;
    all.set(source.id, {
      ...source,
      feet,
      typed,
      held,
      reach: thaums,
      source: sourceOf(state, source),
      byDefault: false,
    });
  }
  return [...all.values()];
}

/** What there is to pay, what the Wellspring holds, and the chance of backlash. */
export interface Need {
  cost: number;
  wellspring: number;
  severeChance: number;
}

/** Every Source at hand, with what is drawn from it. */
function tapsFor(now: Moment, draft: WellspringDraft, need: Need, recorded: PricedSpell['draws']): Tapped[] {
  const { state } = now;
  const { draws } = draft;
  const atHand = suppliesFor(now, draft);
  if (typeof draws === 'string') {
    const known = atHand.filter(({ byDefault }) => byDefault);
    const taps =
      draws === 'spare'
        ? sparingDraw(state.rules, known, need.cost)
        : safestDraw(state.rules, known, Math.max(0, need.cost - need.wellspring), need.severeChance);
    return atHand.map((supply) => taps.find(({ id }) => id === supply.id) ?? { ...supply, draw: 0 });
  }
  const supplies = withRecorded(state, atHand, recorded);
  const chosen = new Map(draws.map(({ sourceId, thaums }) => [sourceId, thaums ?? 0]));
  if (chosen.size < draws.length) refuse('A Source is drawn on twice.');
  let unpaid = Math.max(0, need.cost - sum([...chosen.values()]));
  for (const { sourceId, thaums } of draws) {
    const supply = supplies.find(({ id }) => id === sourceId);
    if (thaums !== null) continue;
    const draw = Math.min(unpaid, supply?.reach ?? 0);
    chosen.set(sourceId, draw);
    unpaid -= draw;
  }
  return supplies.map((supply) => Object.assign(supply, { draw: chosen.get(supply.id) ?? 0 }));
}

/** The Sources that a spell names, but that are not at hand. They stay named, as the Director may be back in their scene soon. */
function absentSources(state: TableState, { draws }: WellspringDraft, taps: Tapped[]): Ref[] {
  const named = typeof draws === 'string' ? [] : draws.filter(({ thaums }) => thaums !== 0);
  return named
    .filter(({ sourceId }) => !taps.some(({ id }) => id === sourceId))
    .map(({ sourceId: id }) => {
      const source = state.props.get(id) ?? state.removedProps.get(id);
      return { id, name: source?.name ?? 'A Source' };
    });
}

/** The Sources that a spell names, and that are here, but that give its caster nothing. */
export const namedOutOfReach = ({ draws }: WellspringDraft, taps: Tapped[]): Ref[] =>
  typeof draws === 'string'
    ? []
    : taps.filter(({ id, reach }) => reach === 0 && draws.some(({ sourceId }) => sourceId === id));

const drawRecords = (state: TableState, taps: Tapped[]): PricedSpell['draws'] =>
  taps
    .filter(({ draw }) => draw > 0)
    .map(({ id, name, feet, typed, held, draw }) => ({
      source: { id, name },
      feet,
      typed,
      held,
      thaums: draw,
      ...(state.rules.wellspring.draining === 'steady'
        ? { refillsAt: null, steady: true }
        : { refillsAt: nextRefill(state, sourceOf(state, id)) }),
    }));

export interface Paying {
  taps: Tapped[];
  absent: Ref[];
  draws: PricedSpell['draws'];
  payment: Result<PricedSpell['payment']>;
  /** The backlash that a Severe Complication would bring. */
  atStake: number;
}

/** The Sources that are named pay first, and the Wellspring pays the rest. `allowed` are draws on record. */
export function payingFor(
  now: Moment,
  draft: WellspringDraft,
  need: Need,
  allowed: Paying['draws'] = [],
): Paying {
  const { state } = now;
  const taps = tapsFor(now, draft, need, allowed);
  return {
    taps,
    absent: absentSources(state, draft, taps),
    draws: drawRecords(state, taps),
    payment: attempt(() => pay(need.cost, need.wellspring, taps)),
    atStake: backlash(state.rules, taps),
  };
}
