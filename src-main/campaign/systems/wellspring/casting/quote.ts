import { usualSize } from '#shared/drafts';
import { capital, distinct, list } from '#shared/format';
import { ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { AT_WHOM, wantsTarget } from '#shared/occasion';
import { attempt, refuse } from '#shared/result';
import type { WellspringQuote } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import { advise, suggest } from '../../../../rules/wellspring/advice';
import { positionOf, testOdds, testPool } from '../../../../rules/wellspring/cast-test';
import { cost, lasts, price, sizeOf } from '../../../../rules/wellspring/cost';
import { backlash, pay } from '../../../../rules/wellspring/sources';
import { readWords, wordsWanted } from '../../../../rules/wellspring/words';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import type { Applied } from '../../../table/cast';
import { harmLevels } from '../../../table/characters/harm';
import type { Moment } from '../../../table/moment';
import { NO_VERSIONS, type Alike } from '../../../table/redecide';
import { areaOf, bystandersIn } from '../../../table/scenes/area';
import { castingCharacter, sealed, spellName } from '../../../table/spells/cast';
import { layDelay, QUOTED } from '../../../table/spells/conditions';
import { casterOf, timesCast, wellspringOf, type WellspringState } from '../state';
import { declareWellspring } from './declaration';
import { poolWorking } from './describe';
import { absentSources, drawRecords, namedOutOfReach, tapsFor } from './payment';
import { feetToTargets, whyNoDistance } from './reckoning';
import type { PricedSpell } from './record';

const sameAmounts = (one: Applied[], other: Applied[], unit: Applied['unit']): boolean =>
  sum(amounts(one, unit)) === sum(amounts(other, unit));

const asChosen = ({ draws }: PricedSpell): WellspringDraft['draws'] =>
  draws.map(({ source, thaums }) => ({ sourceId: source.id, thaums }));

/**
 * Everything about a spell before the dice. The panel shows `quote`, and a cast records
 * the very same figures from `priced`, which is missing while the spell cannot be cast. In a correction,
 * `alike` finds the figures on record that the change has left untouched.
 */
export function prepareWellspring(
  now: Moment<WellspringState>,
  draft: WellspringDraft,
  laying = QUOTED,
  alike: Alike<PricedSpell, WellspringDraft> = NO_VERSIONS,
): { quote: WellspringQuote; priced: PricedSpell | null } {
  const { state } = now;
  const { rules } = state;
  const character = castingCharacter(state, draft);
  const sheet = wellspringOf(character);
  const { thaums, hindrances } = casterOf(state, character);
  const declared = declareWellspring(state, draft);
  const { seconds, needed } = declared;
  const { targets } = alike('targets')[0] ?? declared;
  const reading = readWords(rules, draft.words);
  const [sameAim] = alike('casterId', 'targets', 'feet');
  const feet = sameAim ? sameAim.feet : feetToTargets(state, draft, targets);
  const [sameWords] = alike('words', 'omitted');
  const missing = sameWords ? [] : wordsWanted(reading, draft.omitted);
  const { standing, applied: bearing } = alterationsOn(state, declared, reading.words);
  const applied = alike('casterId', 'words', 'alterations', 'waivedIds')[0]?.alterations ?? bearing;
  // An older Grimoire priced a target of no known distance as one at hand.
  const pricedAt = feet ?? (sameAim && sameAim.price.distance !== null ? 0 : null);
  const parts = price(rules, {
    sizeId: draft.sizeId,
    feet: pricedAt,
    seconds,
    alterations: amounts(applied, 'thaums'),
  });
  const total = attempt(() =>
    pricedAt === null && draft.price === null
      ? refuse(whyNoDistance(state, character, targets))
      : cost(parts, draft.price),
  );
  const pool =
    alike('casterId', 'modifier').find(({ alterations }) => sameAmounts(alterations, applied, 'dice'))
      ?.pool ?? testPool(rules, sheet, harmLevels(character), draft.modifier, sum(amounts(applied, 'dice')));
  const odds = testOdds(pool.dice, needed);
  const position = positionOf(rules, draft.positionId);
  const severeChance = position.severe ? odds.failure : 0;
  const need = { cost: total.ok ? total.value : 0, wellspring: thaums, severeChance };
  const paidAlike = alike('casterId', 'draws', 'distances').find(
    (each) => total.ok && each.cost === total.value,
  );
  const recordedDraws = (paidAlike ?? alike('casterId', 'distances')[0])?.draws ?? [];
  const taps = tapsFor(
    now,
    paidAlike ? { ...draft, draws: asChosen(paidAlike) } : draft,
    need,
    recordedDraws,
  );
  const atStake = paidAlike?.atStake ?? backlash(rules, taps);
  const absent = absentSources(state, draft, taps);
  const payment = total.ok ? attempt(() => paidAlike?.payment ?? pay(total.value, thaums, taps)) : total;
  const size = sizeOf(rules, draft.sizeId);
  const area = areaOf(state, character.id, targets, size.across);
  const [sameArea] = alike('casterId', 'targets', 'sizeId');
  const inside = (sameArea ? sameArea.inside : bystandersIn(area, character, targets)) ?? [];
  const priced = attempt((): PricedSpell => {
    if (wantsTarget(draft)) refuse(AT_WHOM);
    if (absent[0]) refuse(`${absent[0].name} is not in this scene. Take it off the spell, or go back.`);
    if (!payment.ok) refuse(payment.reason);
    const words = sameWords?.words ?? spellName(reading.text || refuse('Speak the Words first.'));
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
      delay: alike('delay')[0]?.delay ?? (draft.delay && layDelay(now, draft.delay, laying)),
      words,
      risks: draft.risks,
      size: declared.size,
      feet,
      lasts: lasts(rules, seconds),
      price: parts,
      cost: cost(parts, draft.price),
      draws: paidAlike?.draws ?? drawRecords(state, taps),
      payment: payment.value,
      atStake,
      position: ref(position),
      desperate: position.severe,
      pool,
      needed,
      ...(inside.length > 0 && { inside }),
    };
  });

  const advised = {
    caster: character.name,
    known: sheet.words,
    reading,
    isLifeSize: size.thaums >= (usualSize(rules)?.thaums ?? 0),
    outOfReach: namedOutOfReach(draft, taps),
    permanent: seconds === null,
    hindrances: distinct([...hindrances, ...draft.hindrances]),
    timesCast: timesCast(state, character, reading.spoken),
  };
  const quote: Omit<WellspringQuote, 'seal'> = {
    system: 'wellspring',
    problem: priced.ok ? null : priced.reason,
    advice: advise(advised),
    targets,
    area,
    standing,
    words: reading.text,
    missing,
    suggestions: suggest(rules, advised),
    feet,
    feetFromMap: draft.feet === null && targets.some(({ id }) => id !== character.id),
    price: parts,
    cost: total.ok ? total.value : null,
    sources: taps.map(({ id, name, feet, typed, reach, draw }) => ({ id, name, feet, typed, reach, draw })),
    inside: bystandersIn(area, character, targets),
    absent,
    payment: {
      before: thaums,
      paid: payment.ok ? Math.min(payment.value.paid, thaums) : 0,
      overdraw: payment.ok ? payment.value.overdraw : 0,
    },
    backlash: { harm: atStake, chance: severeChance },
    pool: { dice: pool.dice, working: poolWorking(pool) },
    odds,
  };
  return { quote: sealed(quote), priced: priced.ok ? priced.value : null };
}
