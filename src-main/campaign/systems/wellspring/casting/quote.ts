import { capital, distinct, list } from '#shared/format';
import { ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { attempt, refuse } from '#shared/result';
import type { Reach } from '#shared/views/map';
import type { WellspringQuote } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import { advise, suggest } from '../../../../rules/wellspring/advice';
import { positionOf, testOdds, testPool } from '../../../../rules/wellspring/cast-test';
import { cost, lasts, price, sizeOf } from '../../../../rules/wellspring/cost';
import { backlash, pay, safestDraw, sparingDraw, type Tap } from '../../../../rules/wellspring/sources';
import { readWords, wordsWanted } from '../../../../rules/wellspring/words';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import { harmLevels } from '../../../table/characters/harm';
import type { Moment } from '../../../table/moment';
import { areaOf } from '../../../table/scenes/area';
import { castingCharacter, sealed, spellName, targetsText } from '../../../table/spells/cast';
import { layDelay, QUOTED } from '../../../table/spells/conditions';
import type { TableState } from '../../../table/state';
import { nextRefill } from '../sources/commands';
import { casterOf, sourceOf, timesCast, wellspringOf, type WellspringState } from '../state';
import { declareWellspring } from './declaration';
import { poolWorking } from './describe';
import { feetToTargets, suppliesFor } from './reckoning';
import type { PricedSpell } from './record';

type Tapped = Reach & Tap;

function tapsFor(
  now: Moment,
  draft: WellspringDraft,
  need: { cost: number; wellspring: number; severeChance: number },
): Tapped[] {
  const [{ state }, { draws }, supplies] = [now, draft, suppliesFor(now, draft)];
  if (typeof draws === 'string') {
    const known = supplies.filter(({ byDefault }) => byDefault);
    const taps =
      draws === 'spare'
        ? sparingDraw(state.rules, known, need.cost)
        : safestDraw(state.rules, known, Math.max(0, need.cost - need.wellspring), need.severeChance);
    return supplies.map((supply) => taps.find(({ id }) => id === supply.id) ?? { ...supply, draw: 0 });
  }
  const chosen = new Map(draws.map(({ sourceId, thaums }) => [sourceId, thaums]));
  if (chosen.size < draws.length) refuse('A Source is drawn on twice.');
  if (draws.some(({ sourceId, thaums }) => thaums > 0 && !supplies.some(({ id }) => id === sourceId)))
    refuse('A Source in the draw is not in this scene.');
  return supplies.map((supply) => ({ ...supply, draw: chosen.get(supply.id) ?? 0 }));
}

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

/**
 * Everything about a spell before the dice. The panel shows `quote`, and a cast records
 * the very same figures from `priced`, which is missing while the spell cannot be cast.
 */
export function prepareWellspring(
  now: Moment<WellspringState>,
  draft: WellspringDraft,
  laying = QUOTED,
): { quote: WellspringQuote; priced: PricedSpell | null } {
  const { state } = now;
  const { rules } = state;
  const character = castingCharacter(state, draft);
  const sheet = wellspringOf(character);
  const { thaums, hindrances } = casterOf(state, character);
  const declared = declareWellspring(state, draft);
  const { targets, seconds, needed } = declared;
  const reading = readWords(rules, draft.words);
  const feet = feetToTargets(state, draft, targets);
  const missing = wordsWanted(reading, draft.omitted);
  const { standing, applied } = alterationsOn(state, declared, reading.words);

  const parts = price(rules, {
    sizeId: draft.sizeId,
    feet,
    seconds,
    alterations: amounts(applied, 'thaums'),
  });
  const total = attempt(() =>
    feet === null && draft.price === null
      ? refuse(`Give the distance to ${targetsText(targets)}, which the map does not show.`)
      : cost(parts, draft.price),
  );
  const pool = testPool(rules, sheet, harmLevels(character), draft.modifier, sum(amounts(applied, 'dice')));
  const odds = testOdds(pool.dice, needed);
  const position = positionOf(rules, draft.positionId);
  const severeChance = position.severe ? odds.failure : 0;
  const taps = tapsFor(now, draft, { cost: total.ok ? total.value : 0, wellspring: thaums, severeChance });
  const atStake = backlash(rules, taps);
  const payment = total.ok ? attempt(() => pay(total.value, thaums, taps)) : total;

  const priced = attempt((): PricedSpell => {
    if (!payment.ok) refuse(payment.reason);
    const words = spellName(reading.text || refuse('Speak the Words first.'));
    if (missing.length > 0)
      refuse(`It has no ${list(missing.map(capital))}. Pick or roll what is missing, or leave it out.`);
    return {
      caster: ref(character),
      name: spellName(draft.delay?.name, words),
      targets,
      effect: draft.effect,
      seconds,
      alterations: applied,
      onTargets: draft.onTargets,
      delay: draft.delay && layDelay(now, draft.delay, laying),
      words,
      risks: draft.risks,
      size: declared.size,
      feet,
      lasts: lasts(rules, seconds),
      price: parts,
      cost: cost(parts, draft.price),
      draws: drawRecords(state, taps),
      payment: payment.value,
      atStake,
      position: ref(position),
      desperate: position.severe,
      pool,
      needed,
    };
  });

  const advised = {
    caster: character.name,
    known: sheet.words,
    reading,
    permanent: seconds === null,
    hindrances: distinct([...hindrances, ...draft.hindrances]),
    timesCast: timesCast(state, character, reading.spoken),
  };
  const area = areaOf(state, character.id, targets, sizeOf(rules, draft.sizeId).across);
  const quote: Omit<WellspringQuote, 'seal'> = {
    system: 'wellspring',
    problem: priced.ok ? null : priced.reason,
    advice: advise(advised),
    targets,
    area,
    standing,
    words: reading.text,
    missing,
    typedWords: draft.words,
    suggestions: suggest(rules, advised),
    feet,
    feetFromMap: draft.feet === null && targets.some(({ id }) => id !== character.id),
    price: parts,
    cost: total.ok ? total.value : null,
    sources: taps.map(({ id, name, feet, typed, reach, draw }) => ({ id, name, feet, typed, reach, draw })),
    payment: payment.ok ? payment.value : { before: thaums, paid: 0, overdraw: 0 },
    backlash: { harm: atStake, chance: severeChance },
    pool: { dice: pool.dice, working: poolWorking(pool) },
    odds,
  };
  return { quote: sealed(quote), priced: priced.ok ? priced.value : null };
}
