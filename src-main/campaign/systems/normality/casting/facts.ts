import { z } from 'zod';
import { refuse } from '#shared/result';
import { castIdOf, spellIdOf } from '../../../table/cast';
import { CORRECTION } from '../../../table/correction';
import { foldSpell } from '../../../table/spells/record';
import { REVERSAL } from '../../../table/spells/reversal';
import { characterOf, setSecret } from '../../../table/state';
import { changeMagician, normalityFact, normalityOf, type NormalityState } from '../state';
import { foldNormalityCorrection, NormalityCorrection } from './correction';
import { describeNormality } from './describe';
import { foldDispel } from './dispel';
import { publicNormality } from './public';
import { CastSide, newSpellOfSide } from './record';
import { foldNormalityReversal, NormalityReversal } from './reversal';

function foldSide(state: NormalityState, side: CastSide, id: string): void {
  const { caster: maker } = side;
  const character = characterOf(state, maker);
  if (side.lingeringBefore.cause === castIdOf(id))
    refuse('It names itself as the cause of what lingered before it.');
  if (side.lingering !== null)
    changeMagician(state, maker).lingering = { amount: side.lingering, cause: castIdOf(id) };
  if (side.newBelief) {
    const sheet = normalityOf(character);
    character.normality = { ...sheet, beliefs: [...sheet.beliefs, side.belief] };
    changeMagician(state, maker).beliefCauses.set(side.belief, castIdOf(id));
  }
  if (side.sanRoll) state.sanRolls.set(id, { id, character: maker, words: side.words });
  foldDispel(state, side, id);
  foldSpell(state, id, newSpellOfSide(side));
}

export const normalityCastFacts = [
  normalityFact(
    'cast.normality',
    { sides: z.array(CastSide).min(1) },
    {
      kind: 'cast',
      isCast: true,
      system: 'normality',
      concerns: ({ sides }) =>
        sides.flatMap(({ caster, targets }) => [caster, ...targets].map(({ id }) => id)),
      fold(state, { sides }, { id }) {
        sides.forEach((side, index) => foldSide(state, side, spellIdOf(id, sides, index)));
        if (sides.some(({ declared }) => declared.secret)) setSecret(state, id, true);
      },
      describe: ({ sides }, units) => describeNormality(sides, units),
      public: ({ sides }, visibility, units) => publicNormality(sides, visibility, units),
    },
  ),
  normalityFact('normality.corrected', NormalityCorrection.shape, {
    ...CORRECTION,
    fold: foldNormalityCorrection,
  }),
  normalityFact('normality.reversed', NormalityReversal.shape, { ...REVERSAL, fold: foldNormalityReversal }),
];
