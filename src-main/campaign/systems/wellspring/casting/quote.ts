import { ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { attempt, refuse } from '#shared/result';
import type { Reach } from '#shared/views/map';
import type { WellspringQuote } from '#shared/views/wellspring';
import { roundFeet } from '../../../../rules/geometry';
import { advise, suggest } from '../../../../rules/wellspring/advice';
import { positionOf, testOdds, testPool } from '../../../../rules/wellspring/cast-test';
import { cost, lasts, price } from '../../../../rules/wellspring/cost';
import { backlash, pay, safestDraw, sparingDraw, type Tap } from '../../../../rules/wellspring/sources';
import { readWords } from '../../../../rules/wellspring/words';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import { harmLevels } from '../../../table/characters/harm';
import type { Moment } from '../../../table/moment';
import { mapFeet } from '../../../table/scenes/places';
import { castingCharacter, sealed, spellName } from '../../../table/spells/cast';
import { layDelay, QUOTED } from '../../../table/spells/conditions';
import type { TableState } from '../../../table/state';
import { nextRefill } from '../sources/commands';
import { burning, reachOf, sourcesAtHand } from '../sources/reach';
import { casterOf, sourceOf, timesCast, wellspringOf, type WellspringState } from '../state';
import { declareWellspring } from './declaration';
import { poolWorking } from './describe';
import type { PricedSpell } from './record';

type Tapped = Reach & Tap;

function tapsFor(
  { state, visibility }: Moment,
  { casterId, draws, distances }: WellspringDraft,
  need: { cost: number; wellspring: number; severeChance: number },
): Tapped[] {
  const typed = new Map(distances.map(({ sourceId, feet }) => [sourceId, roundFeet(feet)]));
  const supplies = sourcesAtHand(state).map((source) => ({
    ...reachOf(state, source, casterId, null, typed.get(source.id)),
    held: burning(source),
  }));
  if (typeof draws === 'string') {
    // A draw that the players see would give a secret Source away, so only the Director's hand makes one.
    const known = supplies.filter(({ id }) => visibility.hidesFigures(casterId) || !visibility.isSecret(id));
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
      refillsAt: nextRefill(state, sourceOf(state, id)),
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
  const { thaums } = casterOf(state, character);
  const declared = declareWellspring(state, draft);
  const { target, seconds, needed } = declared;
  const reading = readWords(rules, draft.words);
  const onMap =
    target.id === character.id ? 0 : target.id === null ? null : mapFeet(state, character.id, target.id);
  const feet = draft.feet === null ? onMap : roundFeet(draft.feet);
  const { standing, applied } = alterationsOn(state, declared, reading.words);

  const parts = price(rules, {
    sizeId: draft.sizeId,
    feet: feet ?? 0,
    seconds,
    alterations: amounts(applied, 'thaums'),
  });
  const total = attempt(() => cost(parts, draft.price));
  const pool = testPool(rules, sheet, harmLevels(character), draft.modifier);
  const odds = testOdds(pool.dice, needed);
  const position = positionOf(rules, draft.positionId);
  const severeChance = position.severe ? odds.failure : 0;
  const taps = tapsFor(now, draft, { cost: total.ok ? total.value : 0, wellspring: thaums, severeChance });
  const atStake = backlash(rules, taps);
  const payment = total.ok ? attempt(() => pay(total.value, thaums, taps)) : total;

  const priced = attempt((): PricedSpell => {
    if (!payment.ok) refuse(payment.reason);
    const words = spellName(reading.text || refuse('Speak the Words first.'));
    return {
      caster: ref(character),
      name: spellName(draft.delay?.name, words),
      target,
      effect: draft.effect,
      seconds,
      alterations: applied,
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
    hindrances: draft.hindrances,
    timesCast: timesCast(state, character, reading.spoken),
  };
  const unmeasured =
    feet === null && target.name ? [`No distance to ${target.name} is given, so it counts as none.`] : [];
  const quote: Omit<WellspringQuote, 'seal'> = {
    system: 'wellspring',
    problem: priced.ok ? null : priced.reason,
    advice: [...advise(advised), ...unmeasured],
    standing,
    words: reading.text,
    missing: reading.missing,
    suggestions: suggest(rules, advised),
    feet: feet ?? 0,
    feetFromMap: draft.feet === null && onMap !== null,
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
