import { z } from 'zod';
import { asName, namesOf } from '#shared/format/text';
import { DAY } from '#shared/time';
import { sum } from '../../../rules/numbers';
import { adding } from '../migration';
import {
  chosenAlteration,
  OldAlteration,
  oldOmitted,
  oldPosition,
  OldTarget,
  oldTargets,
  oldWords,
} from './declarations';
import {
  oldCharacter,
  OldRef,
  upgrade,
  withCharacter,
  type Memory,
  type Place,
  type Upgraded,
} from './memory';
import { oldRow } from './rules';

const oldCast = {
  caster: OldRef,
  name: z.string(),
  target: OldTarget,
  effect: z.string(),
  seconds: z.number().nullable(),
  alterations: z.array(OldAlteration.extend({ how: z.string() })),
  delay: z
    .looseObject({ conditions: z.array(z.looseObject({ id: z.string(), text: z.string() })) })
    .nullable(),
};
type OldCast = z.output<z.ZodObject<typeof oldCast, z.core.$loose>>;

/** The delay as it is now recorded, and the common part of the declaration. `unnamed` is what it would be called by default. */
function commonParts(
  cast: OldCast,
  secret: boolean,
  unnamed: string,
  { memory, firstId }: Place,
): { delay: object | null; declared: object } {
  const { caster, name, target, effect, seconds, alterations } = cast;
  const delay = cast.delay && {
    ...cast.delay,
    holder: cast.delay.holder,
    conditions: cast.delay.conditions.map(({ text, ...rest }) => ({ ...rest, name: text })),
  };
  const waived = alterations.filter(({ how }) => how === 'waived');
  const declared = {
    casterId: caster.id,
    targets: oldTargets(target),
    effect,
    seconds,
    alterations: alterations
      .filter(({ how }) => how === 'granted')
      .map((each) => chosenAlteration(memory, each)),
    waivedIds: memory.standing
      .filter(({ reason, amount }) => waived.some((each) => each.reason === reason && each.amount === amount))
      .map(({ id }) => id),
    delay: delay && {
      name: name === asName(unnamed) ? '' : name,
      holder: delay.holder,
      conditions: delay.conditions.map((each) => ({ ...each, shared: !each.id.startsWith(`${firstId}.`) })),
    },
    secret,
  };
  return { delay, declared };
}

/** The players watched an open cast in its scene, so that scene counts as shown. */
function played(memory: Memory, secret: boolean, casts: OldCast[]): Omit<Upgraded, 'fact'> {
  const scene = memory.unshown;
  if (!scene || secret || casts.every(({ caster }) => oldCharacter(memory, caster.id).secret))
    return { memory };
  return { after: [{ type: 'scene.played', scene }], memory: { ...memory, unshown: null } };
}

export const upgradeWellspringCast = upgrade(
  {
    ...oldCast,
    words: z.string(),
    size: z.string(),
    position: z.string(),
    feetTyped: z.boolean(),
    price: z.looseObject({}),
    draws: z.array(z.looseObject({ source: OldRef })),
    payment: z.looseObject({ overdraw: z.number() }),
    pool: z.looseObject({}),
    backlash: z.number(),
    targetHarm: z.looseObject({}).nullable(),
    secret: z.boolean(),
  },
  (old, place) => {
    const { feetTyped, backlash, harm: marks, secret, target, targetHarm, ...cast } = old;
    const { memory } = place;
    const { delay, declared } = commonParts(old, secret, cast.words, place);
    const size = oldRow('size', cast.size);
    const harm = cast.payment.overdraw + backlash;
    const words = oldWords(memory, cast.words);
    const fact = adding(cast, {
      declared: {
        system: 'wellspring',
        ...declared,
        words,
        omitted: oldOmitted(memory, words),
        risks: cast.risks,
        size,
        feet: feetTyped ? cast.feet : null,
        hindrances: [],
        price: cast.price.computed === cast.cost ? null : cast.cost,
        draws: cast.draws.map(({ source, thaums }) => ({ sourceId: source.id, thaums })),
        position: oldPosition(memory, cast.position),
        needed: cast.needed,
        modifier: cast.pool.modifier,
      },
      delay,
      size,
      position: oldRow('position', cast.position),
      slippage: { harm, backlash, noted: harm > 0 },
      marks,
      targets: oldTargets(target),
      dealt: targetHarm ? [{ target, ...targetHarm }] : [],
    });
    return { fact, ...played(memory, secret, [old]) };
  },
);

const OldSide = z.looseObject({
  ...oldCast,
  belief: z.string(),
  words: z.array(OldRef),
  foci: z.array(OldRef),
  things: z.array(z.looseObject({})),
  dispel: OldRef.nullable(),
  normality: z.looseObject({ dice: z.number() }),
  taken: z.number(),
});

export const upgradeNormalityCast = upgrade(
  { sides: z.array(OldSide), secret: z.boolean() },
  ({ secret, ...cast }, place) => {
    let { memory } = place;
    const sides = cast.sides.map((side) => {
      const { target, ...rest } = side;
      const { caster, belief, words, dispel, things } = side;
      const unnamed = side.effect || namesOf(words).join(' ') || belief || 'a spell';
      const { delay, declared } = commonParts(side, secret, unnamed, place);
      const { beliefs } = oldCharacter(memory, caster.id);
      const newBelief = !!belief && !!beliefs && !beliefs.includes(belief) && beliefs.length < 500;
      if (newBelief) memory = withCharacter(memory, caster.id, { beliefs: [...beliefs, belief] });
      return adding(rest, {
        targets: oldTargets(target),
        living: [],
        declared: {
          system: 'normality',
          ...declared,
          belief,
          wordIds: words.map(({ id }) => id),
          supernal: side.supernal,
          focusIds: side.foci.map(({ id }) => id),
          things: dispel && things.length === 1 && things[0]?.label === 'The spell’s things' ? null : things,
          uncountedIds: target.id ? [target.id] : [],
          dispelId: dispel?.id ?? null,
          extra: side.extra,
          consequence: side.consequence,
          secretConsequence: !side.consequence,
        },
        delay,
        newBelief,
        secretConsequence: !side.consequence,
        days: Math.ceil((side.seconds ?? 0) / DAY),
        lingering: side.normality.dice > 0 || side.taken > 0 ? side.lingering : null,
      });
    });
    return { fact: { ...cast, sides }, ...played(memory, secret, cast.sides) };
  },
);

const SpokenCast = z.object({ declared: z.object({ words: z.unknown() }) });

export const upgradeReversal = upgrade(
  { cast: OldRef, words: z.string().nullable(), wellspring: z.array(z.looseObject({ thaums: z.number() })) },
  ({ words, wellspring, sources, lingering, sanRollIds, ...common }, { castOf }) => ({
    fact:
      words === null
        ? { ...common, type: 'normality.reversed', lingering, sanRollIds }
        : {
            ...common,
            type: 'wellspring.reversed',
            words: SpokenCast.safeParse(castOf(common.cast.id)).data?.declared.words ?? [],
            thaums: sum(wellspring.map(({ thaums }) => thaums)),
            sources,
          },
  }),
);
