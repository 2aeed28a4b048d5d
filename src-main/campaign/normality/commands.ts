import type { Rules } from '#shared/model/rules';
import type { NormalityDraft, NormalityRuling } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { roll } from '../../rules/dice';
import { byInitiative, lingeringAfter, lingers, verdict } from '../../rules/normality/clash';
import { HIT } from '../../rules/normality/pools';
import type { Commands } from '../handlers';
import { recallBase } from '../spells/cast';
import { layDelay } from '../spells/conditions';
import type { State } from '../state';
import type { CastSide } from './facts';
import { weigh, type Declared } from './quote';

type Rolled = Declared & Pick<CastSide, 'casting' | 'normality' | 'delay'>;

function resolve(rules: Rules, side: Rolled, ruling?: NormalityRuling): CastSide {
  const clash = {
    castingDice: side.casting.dice,
    castingHits: side.casting.successes,
    normalityHits: side.normality.successes,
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
    lingering: lingeringAfter(side.lingeringBefore.amount, side.normality.dice, taken),
    consequence: ruling?.consequence ?? side.consequence,
  };
}

export const recallNormality = (state: State, side: CastSide, secret: boolean): NormalityDraft => ({
  system: 'normality',
  ...recallBase(state, side, secret),
  belief: side.belief,
  wordIds: side.words.map(({ id }) => id),
  supernal: side.supernal,
  focusIds: side.foci.map(({ id }) => id),
  things: side.things,
  dispelId: side.dispel?.id ?? null,
  consequence: '',
});

export const normalityCommands = {
  'cast.normality'({ sides }, { state, die, id }) {
    const opposed = sides.length > 1;
    if (new Set(sides.map(({ draft }) => draft.casterId)).size < sides.length)
      refuse('Each side needs its own caster.');
    if (opposed && sides.some(({ draft }) => draft.delay))
      refuse('A delayed spell is laid by itself, not among opposed spells.');
    const resolved = sides.map(({ draft, extra, casting, normality }) => {
      const { quote, declared } = weigh(state, draft, opposed ? extra : 0);
      const whose = opposed ? `${declared.caster.name}’s` : 'The';
      if (quote.problem) refuse(opposed ? `${declared.caster.name}: ${quote.problem}` : quote.problem);
      const [ours, theirs] = [quote.casting.dice, quote.normality.dice];
      return resolve(state.rules, {
        ...declared,
        delay: draft.delay && layDelay(state, draft.delay, id),
        casting: {
          dice: ours,
          ...roll({ name: `${whose} casting pool`, dice: ours, hit: HIT }, casting, die),
        },
        normality: {
          dice: theirs,
          ...roll({ name: `${whose} Normality pool`, dice: theirs, hit: HIT }, normality, die),
        },
      });
    });
    return {
      type: 'cast.normality',
      sides: byInitiative(resolved),
      secret: sides.some(({ draft }) => draft.secret),
    };
  },

  'cast.amendNormality'({ castId, sides: rulings }, { state, ledger }) {
    const cast = ledger.find(castId)?.fact;
    if (cast?.type !== 'cast.normality') return refuse('That is not a Normality cast.');
    const sides = rulings.map((ruling) => {
      const side =
        cast.sides.find(({ caster }) => caster.id === ruling.casterId) ??
        refuse('That caster had no part in it.');
      return resolve(state.rules, side, ruling);
    });
    const casters = new Set(rulings.map(({ casterId }) => casterId));
    if (casters.size !== cast.sides.length || sides.length !== casters.size)
      refuse('Rule on each side once.');
    return { fact: { ...cast, sides: byInitiative(sides) }, replaces: castId };
  },
} satisfies Partial<Commands>;
