import { distinct, joined } from '#shared/format';
import type { NormalityRuling } from '#shared/model/normality';
import type { DiceInput } from '#shared/model/spell';
import type { Rules } from '#shared/model/systems';
import { refuse } from '#shared/result';
import type { NormalityResult } from '#shared/views/normality';
import { roll } from '../../../../rules/dice';
import {
  byInitiative,
  changesLingering,
  lingeringAfter,
  lingers,
  mayVoid,
  verdict,
} from '../../../../rules/normality/clash';
import { HIT } from '../../../../rules/normality/pools';
import type { FactsOf } from '../../../table/fact';
import type { Commands } from '../../../table/handlers';
import { characterOf } from '../../../table/state';
import type { NormalityState } from '../state';
import type { normalityCastFacts } from './facts';
import { prepareNormality } from './quote';
import { isNormalityCast, type CastSide, type PreparedSide } from './record';

function resolve(
  rules: Rules,
  side: PreparedSide & Pick<CastSide, 'casting' | 'normality'>,
  ruling?: NormalityRuling,
): CastSide {
  const { casting, normality } = side;
  const clash = {
    castingDice: casting.dice,
    castingHits: casting.successes,
    normalityHits: normality.successes,
  };
  const rolled = verdict(rules, clash);
  const { success, shaken } = ruling ?? rolled;
  const taken = lingers(rules, clash, shaken) + side.extra;
  return {
    ...side,
    rolled,
    success,
    shaken,
    voided: success && (ruling?.voided ?? false),
    taken,
    lingering: changesLingering(normality.dice, taken)
      ? lingeringAfter(side.lingeringBefore.amount, normality.dice, taken)
      : null,
    consequence: ruling?.consequence ?? side.consequence,
    secretConsequence: ruling?.secretConsequence ?? side.secretConsequence,
  };
}

export const normalityResult = (sides: CastSide[]): NormalityResult => ({
  system: 'normality',
  sides: sides.map(({ caster, success, shaken, voided, consequence, secretConsequence, taken }, index) => ({
    casterId: caster.id,
    name: caster.name,
    success,
    shaken,
    voided,
    consequence,
    secretConsequence,
    taken,
    tied: sides[index - 1]?.taken === taken,
  })),
  voidable: sides.map((_, place) => mayVoid(place)),
});

export const normalityCastCommands = {
  'cast.normality'({ sides }, context) {
    const { state, die, id } = context;
    const opposed = sides.length > 1;
    if (distinct(sides, ({ draft }) => draft.casterId).length < sides.length)
      refuse('Each side needs its own caster.');
    if (opposed && sides.some(({ draft }) => draft.delay))
      refuse('A delayed spell is laid by itself, not among opposed spells.');
    const resolved = sides.map(({ draft, casting, normality }) => {
      const { quote, prepared } = prepareNormality(context, draft, opposed, id);
      const { name } = characterOf(state, draft.casterId);
      const rollPool = (pool: string, dice: number, input: DiceInput): CastSide['casting'] => ({
        dice,
        ...roll({ name: `${opposed ? `${name}’s` : 'The'} ${pool} pool`, dice, hit: HIT }, input, die),
      });
      return resolve(state.rules, {
        ...(prepared ?? refuse(joined([opposed && name, quote.problem], ': '))),
        casting: rollPool('casting', quote.casting.dice, casting),
        normality: rollPool('Normality', quote.normality.dice, normality),
      });
    });
    return { type: 'cast.normality', sides: byInitiative(resolved) };
  },

  'cast.amendNormality'({ castId, sides: rulings }, { state, ledger }) {
    const cast = ledger.find(castId)?.fact;
    if (!isNormalityCast(cast)) return refuse('That is not a Normality cast.');
    if (
      distinct(rulings, ({ casterId }) => casterId).length !== cast.sides.length ||
      rulings.length !== cast.sides.length
    )
      refuse('Rule on each side once.');
    const sides = byInitiative(
      rulings.map((ruling) => {
        const side = cast.sides.find(({ caster }) => caster.id === ruling.casterId);
        return resolve(state.rules, side ?? refuse('That caster had no part in it.'), ruling);
      }),
    );
    const early = sides.find(({ voided }, place) => voided && !mayVoid(place));
    if (early) refuse(`${early.caster.name}’s spell resolves first, and only a later one can be voided.`);
    return { fact: { ...cast, sides }, replaces: castId };
  },
} satisfies Partial<Commands<FactsOf<typeof normalityCastFacts>, NormalityState>>;
