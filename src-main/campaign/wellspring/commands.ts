import type { WellspringDraft, WellspringRuling } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { roll } from '../../rules/dice';
import { lasts } from '../../rules/wellspring/cost';
import { placeHarm, proposeHarm, slippage } from '../../rules/wellspring/harm';
import { findPosition, isSevere, outcomeOf, SIX } from '../../rules/wellspring/test';
import { harmLevels } from '../characters/figures';
import type { FactOf } from '../entry';
import type { Commands } from '../handlers';
import { resolveTarget } from '../map/places';
import { nextRefill } from '../map/source-commands';
import { recallBase, spellName } from '../spells/cast';
import { layDelay } from '../spells/conditions';
import { characterOf, ref, sourceOf, type State } from '../state';
import type { WellspringCast } from './facts';
import { weigh } from './quote';

type Result = 'rolled' | 'outcome' | 'severe' | 'backlash' | 'harm' | 'targetHarm' | 'complication';

const BY_THE_RULES: WellspringRuling = {
  outcome: null,
  severe: null,
  placement: null,
  targetHarm: { amount: 0, kind: 'physical' },
  complication: '',
};

/** Steps 4 and 5, once the dice are down. Harm caused by the entry `amended` is left out of the track. */
function resolve(
  state: State,
  cast: Omit<WellspringCast, Result>,
  ruling: WellspringRuling,
  amended?: string,
): FactOf<'cast.wellspring'> {
  const { rules } = state;
  const rolled = outcomeOf(cast.roll.successes, cast.needed);
  const outcome = ruling.outcome ?? rolled;
  const severe = ruling.severe ?? isSevere(cast.desperate, outcome);
  const { backlash, harm: amount } = slippage(cast.payment.overdraw, cast.atStake, severe);
  const filled = harmLevels(characterOf(state, cast.caster), amended);
  const harm =
    ruling.placement && amount > 0
      ? placeHarm(rules, filled, ruling.placement)
      : proposeHarm(rules, filled, amount, 'physical');

  const victim = state.characters.get(cast.target.id ?? '');
  const alsoSlipped = victim?.id === cast.caster.id ? harm.map(({ level }) => level) : [];
  const dealt = ruling.targetHarm;
  const marks = victim
    ? proposeHarm(rules, [...harmLevels(victim, amended), ...alsoSlipped], dealt.amount, dealt.kind)
    : [];
  return {
    type: 'cast.wellspring',
    ...cast,
    rolled: { outcome: rolled, severe: isSevere(cast.desperate, rolled) },
    outcome,
    severe,
    backlash,
    harm,
    targetHarm: dealt.amount > 0 ? { ...dealt, marks } : null,
    complication: ruling.complication,
  };
}

/** The ruling that would give this cast again, with `null` wherever the rules' own answer stood. */
export function rulingOf(state: State, cast: WellspringCast, castId: string): WellspringRuling {
  const filled = harmLevels(characterOf(state, cast.caster), castId);
  const proposed = proposeHarm(state.rules, filled, cast.payment.overdraw + cast.backlash, 'physical');
  const asProposed =
    proposed.length === cast.harm.length &&
    cast.harm.every(({ level, kind }, index) => level === proposed[index]?.level && kind === 'physical');
  return {
    outcome: cast.outcome === cast.rolled.outcome ? null : cast.outcome,
    severe: cast.severe === isSevere(cast.desperate, cast.outcome) ? null : cast.severe,
    placement: asProposed ? null : cast.harm,
    targetHarm: { amount: cast.targetHarm?.amount ?? 0, kind: cast.targetHarm?.kind ?? 'physical' },
    complication: cast.complication,
  };
}

export const recallWellspring = (state: State, cast: WellspringCast, secret: boolean): WellspringDraft => ({
  system: 'wellspring',
  ...recallBase(state, cast, secret),
  words: cast.words,
  risks: cast.risks,
  size: cast.size,
  feet: cast.feetTyped ? cast.feet : null,
  hindrances: [],
  price: cast.price.computed === cast.cost ? null : cast.cost,
  draws: 'spare',
  position: cast.position,
  needed: cast.needed,
  modifier: cast.pool.modifier,
});

export const wellspringCommands = {
  'cast.wellspring'({ draft, dice }, { state, die, id }) {
    const { quote, taps, applied, feet } = weigh(state, draft);
    if (quote.problem !== null || quote.cost === null) return refuse(quote.problem ?? 'Name a price.');
    const position = findPosition(state.rules, draft.position);
    const draws = taps
      .filter(({ draw }) => draw > 0)
      .map((tap) => ({
        source: ref(tap),
        feet: tap.feet,
        typed: tap.typed,
        held: tap.held,
        thaums: tap.draw,
        refillsAt: nextRefill(state, sourceOf(state, tap)),
      }));
    const cast = {
      caster: ref(characterOf(state, draft.casterId)),
      name: spellName(draft.delay?.name, quote.words),
      words: spellName(quote.words),
      target: resolveTarget(state, draft.target),
      effect: draft.effect,
      risks: draft.risks,
      size: draft.size,
      feet,
      feetTyped: draft.feet !== null,
      seconds: draft.seconds,
      lasts: lasts(state.rules, draft.seconds),
      alterations: applied,
      price: quote.price,
      cost: quote.cost,
      draws,
      payment: quote.payment,
      atStake: quote.backlash.harm,
      position: position.name,
      desperate: position.severe,
      pool: quote.pool,
      needed: draft.needed,
      roll: roll({ name: 'The pool', dice: quote.pool.dice, hit: SIX }, dice, die),
      delay: draft.delay && layDelay(state, draft.delay, id),
      secret: draft.secret,
    };
    return resolve(state, cast, BY_THE_RULES);
  },

  'cast.amendWellspring'({ castId, ruling }, { state, ledger }) {
    const cast = ledger.find(castId)?.fact;
    if (cast?.type !== 'cast.wellspring') return refuse('That is not a Wellspring cast.');
    return { fact: resolve(state, cast, ruling, castId), replaces: castId };
  },
} satisfies Partial<Commands>;
