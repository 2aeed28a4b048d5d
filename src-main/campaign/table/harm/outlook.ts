/** Before Harm is dealt: who could take it, and what it would do to them. */
import { harmCounts } from '#shared/format/spell';
import { distinct, joined } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import type { HarmChosen, HarmEntered } from '#shared/model/harm';
import type { Target } from '#shared/model/spell';
import type { HarmOutlook, HarmRow, Nearby } from '#shared/views/result';
import { CRITICAL } from '../../../rules/harm';
import { withPresentNames } from '../names';
import { isInScene, mapFeet, propsAtHand, stanceOf } from '../scenes/places';
import { activeCharacters, isHere, type TableState } from '../state';
import { harmOf, healedBy, Placing, tokenOf } from './hurt';
import { healingWasted } from './wording';

/** Whom a spell may harm: those at whom it is aimed, then the `others` inside it who are on their feet. */
export function harmRows(state: TableState, aimedAt: Target[], others: Target[]): HarmRow[] {
  const canBeHarmed = (target: Target): boolean =>
    target.id === null || state.characters.has(target.id) || !!tokenOf(state, target);
  const isBystander = ({ id }: Target): boolean =>
    !state.fallen.has(id ?? '') && !aimedAt.some((each) => each.id === id);
  return [...aimedAt, ...others.filter(isBystander)]
    .filter(canBeHarmed)
    .map((target) => ({ target: withPresentNames(state, target), isAimedAt: aimedAt.includes(target) }));
}

/** Stand-in: a token that reaches what it can take falls. A character with a Critical Injury may. */
export function foresee(state: TableState, entered: HarmEntered[]): HarmOutlook[] {
  const placing = new Placing(state);
  const totals = new Map<string, number>();
  return entered.map((each) => {
    const hurt = placing.place(each);
    const { target, amount, marks } = hurt;
    const id = target.id ?? '';
    const canFall = amount > 0 && isInScene(state, id) && !state.fallen.has(id);
    const [wasted] = healingWasted([hurt]);
    const token = tokenOf(state, target);
    if (!token) {
      const isCritical = marks.some(({ level }) => level === CRITICAL);
      return { note: wasted ?? joined(harmCounts(marks), ', '), falls: canFall && isCritical ? false : null };
    }

    const total = (totals.get(id) ?? harmOf(token)) + Math.max(0, amount) - healedBy(hurt);
    totals.set(id, total);
    const tally = token.limit ? `${total} of ${token.limit}` : `${total} Harm in all`;
    const isSpent = total >= (token.limit ?? Infinity);
    return { note: wasted ?? (amount === 0 ? '' : tally), falls: canFall && isSpent ? true : null };
  });
}

/** The ids of those whom this Harm fells. */
export function felledBy(state: TableState, chosen: HarmChosen[]): string[] {
  const outlooks = foresee(state, chosen);
  const ids = chosen.flatMap(({ target, falls }, index) => {
    const byTheRules = outlooks[index]?.falls ?? null;
    return target.id !== null && byTheRules !== null && (falls ?? byTheRules) ? target.id : [];
  });
  return distinct(ids);
}

/**
 * Friends and foes oppose each other. A bystander has no side, so anyone who has one may be their opponent.
 */
function areOpposed(state: TableState, id: string, otherId: string): boolean {
  const own = stanceOf(state, id);
  const other = stanceOf(state, otherId);
  return (other === 'friend' || other === 'foe') && other !== own;
}

export function nearby(state: TableState, id: string): Nearby[] {
  const people = activeCharacters(state).filter((each) => isHere(state, each));
  const tokens = propsAtHand(state).filter(({ role }) => role === 'token');
  return [...people, ...tokens]
    .filter((each) => each.id !== id)
    .map((each) => ({
      ...ref(each),
      feet: mapFeet(state, id, each.id),
      isOpponent: areOpposed(state, id, each.id) && !state.fallen.has(each.id),
    }))
    .sort((a, b) => (a.feet ?? Number.MAX_VALUE) - (b.feet ?? Number.MAX_VALUE));
}
