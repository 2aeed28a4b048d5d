import { capital, distinct, joined } from '#shared/format/text';
import type { NormalityDraft, NormalityRuling } from '#shared/model/normality';
import { refuse } from '#shared/result';
import type { NormalityResult } from '#shared/views/normality';
import { roll, type Roll } from '../../../../rules/dice';
import {
  byInitiative,
  changesLingering,
  lingeringAfter,
  lingers,
  mayVoid,
  verdict,
} from '../../../../rules/normality/clash';
import { HIT } from '../../../../rules/normality/pools';
import type { Commands } from '../../../table/handlers';
import { asRecorded, decideDealt, Placing, standingHarm } from '../../../table/harm/hurt';
import type { Moment } from '../../../table/moment';
import { checkSeal } from '../../../table/spells/cast';
import { characterOf } from '../../../table/state';
import type { NormalityState } from '../state';
import { sideUpshot, whatLingers } from './describe';
import { prepareNormality } from './quote';
import { works, type CastSide, type NormalityFact, type PreparedSide } from './record';
import { termsOf, type Terms } from './terms';

const BY_THE_RULES: NormalityRuling = { success: null, shaken: null, voided: false, dealt: [] };

export type PoolName = 'casting' | 'normality';

/** One caster's spell, with how its dice are got. */
interface Entrant {
  draft: NormalityDraft;
  terms: Terms;
  roll(which: PoolName, pool: Parameters<typeof roll>[0]): Roll;
  seal?: string | null;
  ruling?: NormalityRuling;
  /** In a correction: the side as it stood. */
  last?: CastSide;
}

function resolve(
  state: NormalityState,
  side: PreparedSide & Pick<CastSide, PoolName>,
  { ruling = BY_THE_RULES, last }: Pick<Entrant, 'ruling' | 'last'>,
): CastSide {
  const { rules } = state;
  const { casting, normality } = side;
  const clash = {
    castingDice: casting.dice,
    castingHits: casting.successes,
    normalityHits: normality.successes,
  };
  const rolled = verdict(rules, clash);
  const success = ruling.success ?? rolled.success;
  const shaken = ruling.shaken ?? rolled.shaken;
  const taken = lingers(rules, clash, shaken) + side.extra;
  const nowFails = !!last && works(last) && (!success || ruling.voided);
  const entered = standingHarm(ruling.dealt, last?.dealt, nowFails);
  const dealt = asRecorded(decideDealt(new Placing(state), side, entered), last?.dealt ?? []);
  return {
    ...side,
    ...(dealt.length > 0 && { dealt }),
    rolled,
    success,
    shaken,
    voided: success && ruling.voided,
    taken,
    lingering: changesLingering(normality.dice, taken)
      ? lingeringAfter(side.lingeringBefore.amount, normality.dice, taken)
      : null,
  };
}

/** One spell, or opposed ones in the order of their initiative. The order given breaks a tie. */
export function resolveNormality(now: Moment<NormalityState>, entrants: Entrant[]): NormalityFact {
  const opposed = entrants.length > 1;
  if (distinct(entrants, ({ draft }) => draft.casterId).length < entrants.length)
    refuse('Each side needs its own caster.');
  if (opposed && entrants.some(({ draft }) => draft.delay))
    refuse('A delayed spell is laid by itself, not among opposed spells.');
  const resolved = entrants.map(({ draft, terms, roll, seal = null, ruling, last }) => {
    const { quote, prepared } = prepareNormality(now, draft, opposed, terms);
    const { name } = characterOf(now.state, draft.casterId);
    const side = prepared ?? refuse(joined([opposed && name, quote.problem], ': '));
    checkSeal(quote, seal);
    const rollPool = (which: PoolName, title: string): CastSide['casting'] => {
      const { dice } = quote[which];
      return {
        dice,
        ...roll(which, { name: `${opposed ? `${name}’s` : 'The'} ${title} pool`, dice, hit: HIT }),
      };
    };
    const pools = { casting: rollPool('casting', 'casting'), normality: rollPool('normality', 'Normality') };
    return resolve(now.state, { ...side, ...pools }, { ruling, last });
  });
  const sides = byInitiative(resolved);
  const early = sides.find(({ voided }, place) => voided && !mayVoid(place));
  if (early) refuse(`${early.caster.name}’s spell resolves first, and only a later one can be voided.`);
  return { type: 'cast.normality', sides };
}

export const normalityResult = (sides: CastSide[]): NormalityResult => ({
  system: 'normality',
  mishap: null,
  sides: sides.map((side, place) => ({
    caster: side.caster,
    rolled: side.rolled,
    success: side.success,
    // A lone spell's verdict is the result's heading.
    upshot: sides.length > 1 ? sideUpshot(side) : capital(whatLingers(side)),
    tied: sides[place - 1]?.taken === side.taken,
    voidable: mayVoid(place),
  })),
});

export const normalityCastCommands = {
  'cast.normality': ({ sides }, context) =>
    resolveNormality(
      context,
      sides.map((side) => ({
        ...side,
        terms: termsOf(context, side.draft, { id: context.id, earlier: [] }),
        roll: (which, pool) => roll(pool, side[which], context.die),
      })),
    ),
} satisfies Partial<Commands<NormalityFact, NormalityState>>;
