/** Everything about a Wellspring spell before the dice. */
import { usualSize } from '#shared/blanks';
import { capital, distinct, list } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { AT_WHOM, wantsTarget } from '#shared/unnamed-target';
import { attempt, refuse, valueOf, type Result } from '#shared/result';
import type { Price, TestPool, WellspringQuote } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import { advise, suggest } from '../../../../rules/wellspring/advice';
import { positionOf, testOdds, testPool } from '../../../../rules/wellspring/cast-test';
import { cost, lasts, price, sizeOf } from '../../../../rules/wellspring/cost';
import { amounts } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { bystandersIn } from '../../../table/scenes/area';
import { fallenAdvice, sealed, spellName } from '../../../table/spells/cast';
import { characterOf, type Character } from '../../../table/state';
import { casterOf, timesCast, wellspringOf, type WellspringState } from '../state';
import { poolWorking } from './describe';
import { namedOutOfReach, payingFor, type Need, type Paying } from './payment';
import { whyNoDistance } from './reckoning';
import type { PricedSpell } from './record';
import { termsOf, type Terms } from './terms';

/** A spell with every figure worked out. */
interface Worked extends Terms, Paying {
  draft: WellspringDraft;
  caster: Character;
  price: Price;
  cost: Result<number>;
  pool: TestPool;
  odds: WellspringQuote['odds'];
  need: Need;
}

/** Step 3 prices it, and step 4 gives its dice and their odds. */
function workOut(
  state: WellspringState,
  draft: WellspringDraft,
  terms: Terms,
  pay: (need: Need) => Paying,
): Worked {
  const { rules } = state;
  const { aim, alterations, ability } = terms;
  const caster = characterOf(state, draft.casterId);

  const parts = price(rules, {
    sizeId: draft.sizeId,
    feet: aim.pricedAt,
    seconds: draft.seconds,
    alterations: amounts(alterations, 'thaums'),
  });
  const lacksDistance = aim.pricedAt === null && draft.price === null;
  const total = attempt(() =>
    lacksDistance ? refuse(whyNoDistance(state, caster, aim.targets)) : cost(parts, draft.price),
  );

  const pool = testPool(ability, draft.modifier, sum(amounts(alterations, 'dice')));
  const odds = testOdds(pool.dice, draft.needed);
  const need = {
    cost: total.ok ? total.value : 0,
    wellspring: casterOf(state, caster).thaums,
    severeChance: positionOf(rules, draft.positionId).severe ? odds.failure : 0,
  };
  return { ...terms, ...pay(need), draft, caster, price: parts, cost: total, pool, odds, need };
}

/** What a cast records of it, or the first reason that it cannot be cast. */
function pricedSpell({ rules }: WellspringState, worked: Worked): PricedSpell {
  const { draft, aim, absent, words, inside } = worked;
  if (wantsTarget(draft)) refuse(AT_WHOM);
  if (absent[0]) refuse(`${absent[0].name} is not in this scene. Take it off the spell, or go back.`);
  const cost = valueOf(worked.cost);
  const payment = valueOf(worked.payment);
  if (!words.text) refuse('Speak the Words first.');
  if (words.missing.length > 0)
    refuse(`It has no ${list(words.missing.map(capital))}. Pick or roll what is missing, or leave it out.`);
  const position = positionOf(rules, draft.positionId);
  return {
    caster: ref(worked.caster),
    name: spellName(draft.delay?.name, words.text),
    targets: aim.targets,
    effect: draft.effect,
    seconds: draft.seconds,
    alterations: worked.alterations,
    onTargets: draft.onTargets,
    delay: valueOf(worked.delay.laid),
    words: spellName(words.text),
    risks: draft.risks,
    size: worked.declared.size,
    feet: aim.feet,
    lasts: lasts(rules, draft.seconds),
    price: worked.price,
    cost,
    draws: worked.draws,
    payment,
    atStake: worked.atStake,
    position: ref(position),
    desperate: position.severe,
    pool: worked.pool,
    needed: draft.needed,
    ...(inside.length > 0 && { inside }),
  };
}

function adviceOn(state: WellspringState, worked: Worked): Pick<WellspringQuote, 'advice' | 'suggestions'> {
  const { rules } = state;
  const { draft, caster, reading, taps } = worked;
  const advised = {
    caster: caster.name,
    known: wellspringOf(caster).words,
    reading,
    isLifeSize: sizeOf(rules, draft.sizeId).thaums >= (usualSize(rules)?.thaums ?? 0),
    outOfReach: namedOutOfReach(draft, taps),
    permanent: draft.seconds === null,
    hindrances: distinct([...casterOf(state, caster).hindrances, ...draft.hindrances]),
    timesCast: timesCast(state, caster, reading.spoken),
  };
  return {
    advice: [...fallenAdvice(state, caster), ...advise(advised)],
    suggestions: suggest(rules, advised),
  };
}

function quoteOf(state: WellspringState, worked: Worked, problem: string | null): WellspringQuote {
  const { draft, caster, aim, area, cost, payment, need, pool } = worked;
  const { paid, overdraw } = cost.ok && payment.ok ? payment.value : { paid: 0, overdraw: 0 };
  const quote = {
    system: 'wellspring' as const,
    problem,
    ...adviceOn(state, worked),
    targets: aim.targets,
    area,
    standing: worked.standing,
    words: worked.reading.text,
    missing: worked.words.missing,
    feet: aim.feet,
    feetFromMap: draft.feet === null && aim.targets.some(({ id }) => id !== caster.id),
    price: worked.price,
    cost: cost.ok ? cost.value : null,
    sources: worked.taps.map(({ id, name, feet, typed, reach, draw }) => ({
      id,
      name,
      feet,
      typed,
      reach,
      draw,
    })),
    inside: bystandersIn(area, caster, aim.targets),
    absent: worked.absent,
    payment: { before: need.wellspring, paid: Math.min(paid, need.wellspring), overdraw },
    backlash: { harm: worked.atStake, chance: need.severeChance },
    pool: { dice: pool.dice, working: poolWorking(pool) },
    odds: worked.odds,
  };
  return sealed(quote, state.lastCasts.get(caster.id));
}

/** The panel shows `quote`, and a cast records the very same figures from `priced`, which is missing while it cannot be cast. */
export function prepareWellspring(
  now: Moment<WellspringState>,
  draft: WellspringDraft,
  terms = termsOf(now, draft),
  pay = (need: Need): Paying => payingFor(now, draft, need),
): { quote: WellspringQuote; priced: PricedSpell | null } {
  const worked = workOut(now.state, draft, terms, pay);
  const priced = attempt(() => pricedSpell(now.state, worked));
  return {
    quote: quoteOf(now.state, worked, priced.ok ? null : priced.reason),
    priced: priced.ok ? priced.value : null,
  };
}
