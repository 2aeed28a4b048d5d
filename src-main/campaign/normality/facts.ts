import { z } from 'zod';
import { dayOf } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { Count, Id, Label, listOf, Name, Ref, Text, Total } from '#shared/model/basics';
import { Thing } from '#shared/model/spell';
import { fact } from '../fact';
import { CastBase, RollRecord } from '../spells/cast';
import { anySpellOf, file, foldSpell, SpellRef } from '../spells/record';
import { characterOf, setSecret, type State } from '../state';
import { tellNormality } from './tell';

const of = z.strictObject;
const flag = z.boolean();
const Pool = of({ dice: Total, ...RollRecord.shape });

export const LingeringRecord = of({ amount: Total, cause: Id.nullable() });

/** One caster's spell. An ordinary cast has one side; an opposed cast has several, in the order they resolve. */
const CastSide = of({
  ...CastBase.shape,
  belief: Label,
  words: listOf(Ref),
  supernal: listOf(Name),
  foci: listOf(Ref),
  /** As itemised, without the days of duration. */
  things: listOf(Thing),
  /** All the things once altered, before any doubling. */
  counted: Total,
  dispel: SpellRef.nullable(),
  dispelDice: Count,
  ongoingDice: Total,
  casting: Pool,
  normality: Pool,
  /** What the rules made of the dice; `success` and `shaken` are what stood. */
  rolled: of({ success: flag, shaken: flag }),
  success: flag,
  shaken: flag,
  voided: flag,
  extra: Count,
  /** What lingers from the roll, plus the extra volunteered. */
  taken: Total,
  lingeringBefore: LingeringRecord,
  lingering: Total,
  sanRoll: flag,
  consequence: Text,
});
export type CastSide = z.infer<typeof CastSide>;

export const sideId = (castId: string, sides: unknown[], index: number): string =>
  sides.length > 1 ? `${castId}.${index}` : castId;

export const works = ({ success, voided }: CastSide): boolean => success && !voided;

function foldDispel(state: State, side: CastSide, which: SpellRef): void {
  const spell = anySpellOf(state, which);
  if (!state.spells.has(spell.id)) return;
  const dispelTries = [...spell.dispelTries, { characterId: side.caster.id, day: dayOf(state.clock) }];
  if (works(side))
    file(state, { ...spell, dispelTries, status: 'dispelled' }, `Dispelled by ${side.caster.name}`);
  else file(state, { ...spell, dispelTries }, `${side.caster.name} failed to dispel it`);
}

export const normalityFacts = [
  fact(
    'cast.normality',
    { sides: z.array(CastSide).min(1), secret: flag },
    {
      kind: 'cast',
      system: 'normality',
      fold(state, { sides, secret }, stamp) {
        sides.forEach((side, index) => {
          const id = sideId(stamp.id, sides, index);
          const { name, caster: maker, effect, seconds, counted: things } = side;
          const caster = characterOf(state, maker);
          if (side.normality.dice > 0 || side.taken > 0)
            caster.lingering = { amount: side.lingering, cause: stamp.id };
          if (side.belief && caster.normality && !caster.normality.beliefs.includes(side.belief)) {
            caster.normality = {
              ...caster.normality,
              beliefs: [...caster.normality.beliefs, side.belief].slice(0, LIMITS.list),
            };
          }
          if (side.sanRoll) state.sanRolls.set(id, { id, character: maker, words: side.words });
          if (side.dispel) foldDispel(state, side, side.dispel);
          else
            foldSpell(
              state,
              { id, name, system: 'normality', maker, effect, seconds, things },
              side.delay,
              works(side),
            );
        });
        if (secret) setSecret(state, stamp.id, true);
      },
      tell: ({ sides }, units) => tellNormality(sides, units),
    },
  ),
];
