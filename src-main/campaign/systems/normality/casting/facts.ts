import { z } from 'zod';
import { dayOf } from '#shared/format';
import { refuse } from '#shared/result';
import { castIdOf, spellIdOf, type SpellRef } from '../../../table/cast';
import { anySpellOf, foldSpell, storeSpell } from '../../../table/spells/record';
import { REVERSAL } from '../../../table/spells/reversal';
import { characterOf, setSecret, type TableState } from '../../../table/state';
import { changeMagician, normalityFact, normalityOf, type NormalityState } from '../state';
import { describeNormality } from './describe';
import { publicNormality } from './public';
import { CastSide, works } from './record';
import { foldNormalityReversal, NormalityReversal } from './reversal';

function foldDispel(state: TableState, side: CastSide, which: SpellRef): void {
  const spell = anySpellOf(state, which);
  if (!state.spells.has(spell.id)) return;
  const dispelTries = [...spell.dispelTries, { characterId: side.caster.id, day: dayOf(state.clock) }];
  if (works(side))
    storeSpell(state, { ...spell, dispelTries, status: 'dispelled' }, `Dispelled by ${side.caster.name}`);
  else storeSpell(state, { ...spell, dispelTries }, `${side.caster.name} failed to dispel it`);
}

function foldSide(state: NormalityState, side: CastSide, id: string): void {
  const { name, caster: maker, effect, seconds, counted: things } = side;
  const character = characterOf(state, maker);
  if (side.lingeringBefore.cause === castIdOf(id))
    refuse('It names itself as the cause of what lingered before it.');
  if (side.lingering !== null)
    changeMagician(state, maker).lingering = { amount: side.lingering, cause: castIdOf(id) };
  if (side.newBelief) {
    const sheet = normalityOf(character);
    character.normality = { ...sheet, beliefs: [...sheet.beliefs, side.belief] };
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
}

export const normalityCastFacts = [
  normalityFact(
    'cast.normality',
    { sides: z.array(CastSide).min(1) },
    {
      kind: 'cast',
      isCast: true,
      system: 'normality',
      concerns: ({ sides }) => sides.flatMap(({ caster, target }) => [caster.id, target.id]),
      fold(state, { sides }, { id }) {
        sides.forEach((side, index) => foldSide(state, side, spellIdOf(id, sides, index)));
        if (sides.some(({ declared }) => declared.secret)) setSecret(state, id, true);
      },
      describe: ({ sides }, units) => describeNormality(sides, units),
      public: ({ sides }, visibility, units) => publicNormality(sides, visibility, units),
    },
  ),
  normalityFact('normality.reversed', NormalityReversal.shape, { ...REVERSAL, fold: foldNormalityReversal }),
];
