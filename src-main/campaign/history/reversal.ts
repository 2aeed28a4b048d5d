/** Reversing an older cast: what is still missing because of it, decided against the present state. */
import { harmName, thaums } from '#shared/format';
import type { FactOf } from '../entry';
import type { Context } from '../handlers';
import type { Ledger } from '../ledger';
import { sideId, works, type CastSide } from '../normality/facts';
import { spellRef } from '../spells/record';
import { characterOf, type Lingering, type State } from '../state';
import type { WellspringCast } from '../wellspring/facts';
import type { CastRef } from './facts';

type Reversal = FactOf<'cast.reversed'>;

/** What would linger on a character without the casts that `skip` names. */
export function lingeringWithout(
  ledger: Ledger,
  characterId: string,
  lingering: Lingering,
  skip: (castId: string) => boolean,
): Lingering {
  while (lingering.cause !== null && skip(lingering.cause)) {
    const fact = ledger.find(lingering.cause)?.fact;
    const side =
      fact?.type === 'cast.normality'
        ? fact.sides.find(({ caster }) => caster.id === characterId)
        : undefined;
    if (!side) break;
    lingering = side.lingeringBefore;
  }
  return lingering;
}

/**
 * The least that each store has lacked at any moment since the cast. More than that cannot be missing because
 * of it: after a sleep or a refill it is 0, whatever has been spent since.
 */
function leastLacking(ledger: Ledger, castId: string, lacks: ((state: State) => number)[]): number[] {
  let least: number[] | undefined;
  ledger.replay((state, { id }) => {
    if (id === castId || least)
      least = lacks.map((lack, index) => Math.min(lack(state), least?.[index] ?? Infinity));
  });
  return least ?? [];
}

function reverseWellspring({ state, ledger }: Context, cast: WellspringCast, reversal: Reversal): void {
  const {
    givenBack,
    kept,
    cast: { id },
  } = reversal;
  const [fromWellspring = 0, ...fromSources] = leastLacking(ledger, id, [
    (then) => {
      const caster = characterOf(then, cast.caster);
      return (caster.wellspring?.maximum ?? 0) - caster.thaums;
    },
    ...cast.draws.map(({ source }) => (then: State): number => {
      const { full = 0, left = 0 } = then.sources.get(source.id) ?? {};
      return full - left;
    }),
  ]);
  const giveBack = (taken: number, lacking: number, store: string, since: string): number => {
    const back = Math.min(taken, lacking);
    if (back > 0) givenBack.push(`${thaums(back)} to ${store}`);
    if (back < taken) kept.push(`${thaums(taken - back)} from ${store}, ${since} since`);
    return back;
  };
  const paid = giveBack(cast.payment.paid, fromWellspring, `${cast.caster.name}’s Wellspring`, 'refilled');
  if (paid > 0) reversal.wellspring.push({ character: cast.caster, thaums: paid });
  cast.draws.forEach(({ source, thaums: drawn }, index) => {
    const back = giveBack(
      drawn,
      fromSources[index] ?? 0,
      source.name,
      state.sources.has(source.id) ? 'refilled' : 'removed',
    );
    if (back > 0) reversal.sources.push({ source, thaums: back });
  });

  const wounds = [...state.characters.values()].flatMap(({ name, harm }) =>
    harm.filter(({ cause }) => cause === id).map((mark) => `${name}’s ${harmName(mark)}`),
  );
  givenBack.push(...wounds.map((wound) => `${wound} lifted`));
  if (wounds.length < cast.harm.length + (cast.targetHarm?.marks.length ?? 0))
    kept.push('Harm that was healed since');
  if (cast.targetHarm?.marks.length === 0)
    kept.push(`the Harm to ${cast.target.name || 'the target'}, which is not tracked`);
  if (characterOf(state, cast.caster).slippage.includes(id)) givenBack.push('the Slippage note struck out');
  else if (cast.payment.overdraw + cast.backlash > 0) kept.push('the Slippage note, used up since');
  reversal.words = cast.words;
  if (cast.outcome !== 'failure' && (cast.lasts || cast.delay)) endSpell(state, id, cast.name, reversal);
}

function endSpell(state: State, id: string, name: string, { ended, givenBack, kept }: Reversal): void {
  const spell = state.spells.get(id);
  if (spell) ended.push(spellRef(spell));
  if (spell) givenBack.push(`${name} ended`);
  if (!spell) kept.push(`${name}, which is over already`);
  else if (spell.delay && spell.begun) kept.push(`the firing of ${name}`);
}

function reverseSide({ state, ledger }: Context, side: CastSide, id: string, reversal: Reversal): void {
  const { givenBack, kept, cast } = reversal;
  const { caster, dispel } = side;
  const { lingering } = characterOf(state, caster);
  if (lingering.cause === cast.id) {
    const to = lingeringWithout(
      ledger,
      caster.id,
      lingering,
      (each) => each === cast.id || state.reversed.has(each),
    );
    reversal.lingering.push({ character: caster, to });
    if (to.amount !== lingering.amount)
      givenBack.push(`${caster.name}’s lingering Normality ${lingering.amount} → ${to.amount}`);
  } else if (side.taken > 0) kept.push(`${caster.name}’s lingering Normality, changed since`);

  if (state.sanRolls.has(id)) {
    reversal.sanRollIds.push(id);
    givenBack.push(`${caster.name}’s SAN roll called off`);
  } else if (side.sanRoll) kept.push(`${caster.name}’s SAN roll, made since`);

  if (!works(side)) return;
  if (dispel) {
    const spell = state.past.get(dispel.id);
    const alive =
      spell?.status === 'dispelled' &&
      (spell.until ?? Infinity) > state.clock &&
      !state.reversed.has(spell.id);
    if (alive) reversal.revived.push(dispel);
    (alive ? givenBack : kept).push(
      alive ? `${dispel.name} restored` : `${dispel.name}, which would be over by now`,
    );
  } else if (side.delay || side.seconds !== 0) endSpell(state, id, side.name, reversal);
}

export function reverse(
  context: Context,
  cast: CastRef,
  fact: FactOf<'cast.wellspring' | 'cast.normality'>,
): Reversal {
  const reversal: Reversal = {
    type: 'cast.reversed',
    cast,
    words: null,
    wellspring: [],
    sources: [],
    lingering: [],
    ended: [],
    revived: [],
    sanRollIds: [],
    givenBack: [],
    kept: [],
  };
  if (fact.type === 'cast.wellspring') reverseWellspring(context, fact, reversal);
  else
    fact.sides.forEach((side, index) =>
      reverseSide(context, side, sideId(cast.id, fact.sides, index), reversal),
    );
  return reversal;
}
