import type { NormalityQuote } from '#shared/views/normality';
import { clashOdds, lingeringAfter, ongoingNormality } from '../../../../rules/normality/clash';
import type { Pools } from '../../../../rules/normality/pools';
import { sum } from '../../../../rules/numbers';
import type { Character } from '../../../table/state';
import { ongoingOf, type NormalityState } from '../state';

const MOST_BARS = 12;

/** The chance of each amount lingering, in few enough bars to read. Tails too thin to draw join the end bars. */
function bars(chances: number[], offset: number): { label: string; chance: number }[] {
  const visible = (chance: number): boolean => chance >= 0.001;
  const first = Math.max(0, chances.findIndex(visible));
  const last = Math.max(0, chances.findLastIndex(visible));
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const count = Math.ceil((last - first + 1) / width);
  return Array.from({ length: count }, (_, bar) => {
    const start = first + bar * width;
    const open = bar === count - 1 && start < chances.length - 1;
    const label =
      bar === 0 && start + width > 1
        ? `≤${start + width - 1 + offset}`
        : `${start + offset}${open ? '+' : ''}`;
    return {
      label,
      chance: sum(chances.slice(bar === 0 ? 0 : start, bar === count - 1 ? undefined : start + width)),
    };
  });
}

export function oddsFor(
  state: NormalityState,
  caster: Character,
  { castingDice, normalityDice }: Pools,
  extra: number,
): NormalityQuote['odds'] {
  const { success, shaken, meanLingering, lingering } = clashOdds(state.rules, castingDice, normalityDice);
  const before = ongoingOf(state, caster);
  const floor = lingeringAfter(before.lingering, normalityDice, extra);
  const san = caster.normality?.san ?? null;
  const chanceOfPenalty = (penalty: number): number => {
    const from = lingering.findIndex(
      (_, amount) => ongoingNormality(before.consecrated, floor + amount, san).disposition <= penalty,
    );
    if (from < 0) return 0;
    if (from === 0) return 1;
    // Rounding must not turn a doubt into a certainty.
    return Math.min(sum(lingering.slice(from)), 1 - Number.EPSILON);
  };
  const bounds = san === null ? null : { half: chanceOfPenalty(-1), total: chanceOfPenalty(-2) };
  return { success, shaken, meanLingering: meanLingering + floor, bounds, bars: bars(lingering, floor) };
}
