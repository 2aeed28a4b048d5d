/** A Wellspring cast on its way to the panel to be corrected, and back. */
import { dequal } from 'dequal';
import type { WellspringCorrectionDraft, WellspringDraft, WellspringRuling } from '#shared/model/wellspring';
import { attempt, refuse } from '#shared/result';
import { isSevere, outcomeOf } from '../../../../rules/wellspring/cast-test';
import { asEntered, asRecorded, standingHarm } from '../../../table/harm/hurt';
import type { Moment } from '../../../table/moment';
import {
  keepUntouched,
  keptDeclaration,
  rollAgain,
  versionsToKeep,
  type Earlier,
  type Redecided,
} from '../../../table/redecide';
import type { WellspringState } from '../state';
import { POOL, resolveWellspring } from './commands';
import { recallWellspring } from './declaration';
import { payingFor, type Need, type Paying } from './payment';
import { prepareWellspring } from './quote';
import type { WellspringCast, WellspringFact } from './record';
import { termsOf, type Terms } from './terms';

const rulingOf = (cast: WellspringCast): WellspringRuling => ({
  outcome: cast.outcome === cast.rolled.outcome ? null : cast.outcome,
  severe: cast.severe === isSevere(cast.desperate, cast.outcome) ? null : cast.severe,
  placement: cast.proposed ? { harm: cast.slippage.harm, marks: cast.marks } : null,
  dealt: asEntered(cast.dealt),
  complication: cast.complication,
});

export function wellspringCorrectionDraft(then: Moment, cast: WellspringCast): WellspringCorrectionDraft {
  const { draws, distances } = cast.declared;
  const draft = { ...recallWellspring(then, cast.declared), draws, distances };
  return { system: 'wellspring', afresh: false, sides: [{ draft, dice: {}, ruling: rulingOf(cast) }] };
}

interface Version {
  cast: WellspringCast;
  draft: WellspringDraft;
}

function recordedTerms({ cast, draft }: Version): Partial<Terms> {
  const { targets, feet, price } = cast;
  return {
    // An older Grimoire priced a target of no known distance as one at hand.
    aim: { targets, feet, pricedAt: feet ?? (price.distance === null ? null : 0) },
    inside: cast.inside ?? [],
    words: { text: cast.words, missing: [] },
    alterations: cast.alterations,
    ability: cast.pool,
    delay: { declared: draft.delay, laid: { ok: true, value: cast.delay } },
  };
}

/**
 * A corrected spell with the same cost and Sources keeps its payment. Otherwise it is paid afresh, and may
 * repeat the recorded draws.
 */
function payingAgain(then: Moment, draft: WellspringDraft, need: Need, versions: Version[]): Paying {
  const asFar = versions.filter((each) => dequal(each.draft.distances, draft.distances));
  const same = asFar.find((each) => each.cast.cost === need.cost && dequal(each.draft.draws, draft.draws));
  if (!same) return payingFor(then, draft, need, asFar[0]?.cast.draws);
  const { draws, payment, atStake } = same.cast;
  const chosen = draws.map(({ source, thaums }) => ({ sourceId: source.id, thaums }));
  const { taps, absent } = payingFor(then, { ...draft, draws: chosen }, need, draws);
  return { taps, absent, draws, payment: { ok: true, value: payment }, atStake };
}

/**
 * Keeps the recorded marks for Harm that the correction did not touch, so that it does not count as a change.
 * The replay places it again.
 */
function withRecordedHarm(
  cast: WellspringFact,
  ruling: WellspringRuling,
  earlier: WellspringCast[],
): WellspringFact {
  const hurtAlike = earlier.find(
    (each) => each.slippage.harm === cast.slippage.harm && dequal(rulingOf(each).placement, ruling.placement),
  );
  const recorded = earlier.flatMap(({ dealt }) => dealt);
  const dealt = asRecorded(cast.dealt, recorded);
  return { ...cast, dealt, ...(hurtAlike && { marks: hurtAlike.marks, proposed: hurtAlike.proposed }) };
}

/** A spell that is corrected to a success loses what went wrong with it, unless the Director rules otherwise with that. */
function withoutMishap(ruling: WellspringRuling, last: WellspringCast): Partial<WellspringRuling> {
  if (last.outcome === 'success') return {};
  const before = rulingOf(last);
  return {
    complication: ruling.complication === before.complication ? '' : ruling.complication,
    severe: ruling.severe === before.severe ? null : ruling.severe,
  };
}

export function redecideWellspring(
  then: Moment<WellspringState>,
  { afresh, sides: [side] }: WellspringCorrectionDraft,
  { versions, laying, die }: Earlier<WellspringFact, WellspringCorrectionDraft>,
): Redecided {
  const { draft, dice, ruling } = side;
  const all = versions.map(({ fact, form }) => ({ cast: fact, draft: form.sides[0].draft }));
  const kept = versionsToKeep(all, draft, afresh);
  const terms = keepUntouched(draft, kept, (each) => termsOf(then, each, laying), recordedTerms);
  const { quote, priced } = prepareWellspring(then, draft, terms, (need) =>
    payingAgain(then, draft, need, kept),
  );
  const unrolled: string[] = [];
  const fact = attempt(() => {
    const spell = priced ?? refuse(quote.problem ?? 'Name a price.');
    const rolls = all.map(({ cast }) => ({ ...cast.roll, dice: cast.pool.dice }));
    const roll = rollAgain({ ...POOL, dice: spell.pool.dice }, dice.casting, rolls, { die, unrolled });
    const last = all[0]?.cast;
    const outcome = ruling.outcome ?? outcomeOf(roll.successes, spell.needed);
    const dealt = standingHarm(
      ruling.dealt,
      last?.dealt,
      outcome === 'failure' && last?.outcome !== 'failure',
    );
    const mishap = last && outcome === 'success' ? withoutMishap(ruling, last) : {};
    const resolved = resolveWellspring(
      then.state,
      draft,
      { ...spell, roll },
      { ...ruling, dealt, ...mishap },
    );
    const declared = keptDeclaration(all, draft, resolved.declared);
    return withRecordedHarm(
      { ...resolved, declared },
      ruling,
      kept.map(({ cast }) => cast),
    );
  });
  return { quotes: [quote], fact, unrolled };
}
