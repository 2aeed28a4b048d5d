import type { WellspringDraft } from '#shared/model/spell';
import { attempt, refuse } from '#shared/result';
import type { Reach } from '#shared/views/map';
import type { WellspringQuote } from '#shared/views/quote';
import { roundFeet } from '../../rules/geometry';
import { advise, suggest } from '../../rules/wellspring/advice';
import { cost, price } from '../../rules/wellspring/cost';
import { backlash, pay, safestDraw, sparingDraw, type Offer, type Tap } from '../../rules/wellspring/sources';
import { findPosition, testOdds, testPool } from '../../rules/wellspring/test';
import { readWords } from '../../rules/wellspring/words';
import { alterationsOn, amounts, type Applied } from '../alterations/applied';
import { harmLevels, wellspringOf } from '../characters/figures';
import { burning, mapFeet, reachOf, resolveTarget, sourcesAtHand } from '../map/places';
import { casterOf } from '../spells/cast';
import { layDelay } from '../spells/conditions';
import { characterOf, sourceOf, type State } from '../state';
import { timesCast } from './facts';

interface Weighed {
  quote: WellspringQuote;
  taps: (Reach & Tap)[];
  applied: Applied[];
  /** `null` when neither the Director nor the map gave one. */
  feet: number | null;
}

function tapsFor(
  state: State,
  draft: WellspringDraft,
  total: number,
  wellspring: number,
  severeChance: number,
): (Reach & Tap)[] {
  const offers: (Reach & Offer)[] = sourcesAtHand(state).map((source) => ({
    ...reachOf(state, source, draft.casterId),
    held: burning(source),
  }));
  const { draws } = draft;
  if (typeof draws === 'string') {
    // A proposal would give a secret Source away, so a player's caster taps one only by the Director's hand.
    const { npc, id: casterId } = characterOf(state, draft.casterId);
    const known = offers.filter(
      ({ id }) => npc || !state.secrets.has(id) || sourceOf(state, id).carrierId === casterId,
    );
    const taps =
      draws === 'spare'
        ? sparingDraw(state.rules, known, total)
        : safestDraw(state.rules, known, Math.max(0, total - wellspring), severeChance);
    return offers.map((offer) => taps.find(({ id }) => id === offer.id) ?? { ...offer, draw: 0 });
  }
  const chosen = new Map(draws.map(({ sourceId, thaums }) => [sourceId, thaums]));
  if (chosen.size < draws.length) refuse('A Source is drawn on twice.');
  if (draws.some(({ sourceId, thaums }) => thaums > 0 && !offers.some(({ id }) => id === sourceId))) {
    refuse('A Source in the draw is not in this scene.');
  }
  return offers.map((offer) => ({ ...offer, draw: chosen.get(offer.id) ?? 0 }));
}

/** Everything about a spell before the dice. The panel shows it, and the cast records the very same figures. */
export function weigh(state: State, draft: WellspringDraft): Weighed {
  const { rules } = state;
  const caster = casterOf(state, draft);
  const sheet = wellspringOf(caster);
  const reading = readWords(rules, draft.words);
  const target = resolveTarget(state, draft.target);
  const onMap =
    target.id === caster.id ? 0 : target.id === null ? null : mapFeet(state, caster.id, target.id);
  const feet = draft.feet === null ? onMap : roundFeet(draft.feet);
  const { standing, applied } = alterationsOn(state, draft, reading.words);

  const priced = price(rules, {
    size: draft.size,
    feet: feet ?? 0,
    seconds: draft.seconds,
    alterations: amounts(applied, 'thaums'),
  });
  const total = attempt(() => cost(priced, draft.price));
  const pool = testPool(rules, sheet, harmLevels(caster), draft.modifier);
  const odds = testOdds(pool.dice, draft.needed);
  const severeChance = findPosition(rules, draft.position).severe ? odds.failure : 0;
  const taps = tapsFor(state, draft, total.ok ? total.value : 0, caster.thaums, severeChance);
  const payment = total.ok ? attempt(() => pay(total.value, caster.thaums, taps)) : total;
  const spoken = attempt(() => reading.text || refuse('Speak the Words first.'));
  const laid = attempt(() => draft.delay && layDelay(state, draft.delay, 'quote'));

  const declaration = {
    caster: caster.name,
    known: sheet.words,
    reading,
    permanent: draft.seconds === null,
    hindrances: draft.hindrances,
    timesCast: timesCast(caster, reading.text),
  };
  const unmeasured =
    feet === null && target.name ? [`No distance to ${target.name} is given, so it counts as none.`] : [];
  const quote: WellspringQuote = {
    system: 'wellspring',
    problem: [payment, spoken, laid].find((step) => !step.ok)?.reason ?? null,
    advice: [...advise(declaration), ...unmeasured],
    standing,
    words: reading.text,
    missing: reading.missing,
    suggestions: suggest(rules, declaration),

    feet: feet ?? 0,
    feetFromMap: draft.feet === null && onMap !== null,
    price: priced,
    cost: total.ok ? total.value : null,
    sources: taps.map(({ id, name, feet, typed, reach, draw }) => ({ id, name, feet, typed, reach, draw })),
    payment: payment.ok ? payment.value : { before: caster.thaums, paid: 0, overdraw: 0 },
    backlash: { harm: backlash(rules, taps), chance: severeChance },
    pool,
    odds,
  };
  return { quote, taps, applied, feet };
}
