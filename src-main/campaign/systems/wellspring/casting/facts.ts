import { refuse } from '#shared/result';
import type { Stamp } from '../../../ledger/entry';
import { takeHarm } from '../../../table/characters/harm';
import { CORRECTION } from '../../../table/correction';
import { foldSpell } from '../../../table/spells/record';
import { REVERSAL } from '../../../table/spells/reversal';
import { characterOf, setSecret } from '../../../table/state';
import { typeDistance } from '../sources/facts';
import { casterOf, countCast, sourceOf, updateCaster, wellspringFact, type WellspringState } from '../state';
import { foldWellspringCorrection, WellspringCorrection } from './correction';
import { describeWellspring } from './describe';
import { publicWellspring } from './public';
import { drainsOf, newSpellOfWellspring, WellspringCast, woundsOf } from './record';
import { foldWellspringReversal, WellspringReversal } from './reversal';

function foldCast(state: WellspringState, cast: WellspringCast, { id }: Stamp): void {
  const character = characterOf(state, cast.caster);
  for (const { source: which, thaums, refillsAt } of drainsOf(cast)) {
    const source = sourceOf(state, which);
    source.left -= thaums;
    source.refillsAt = refillsAt;
    if (source.left < 0) refuse(`It draws more from ${source.name} than that holds.`);
  }
  const { thaums, slippage } = casterOf(state, character);
  if (cast.payment.paid > thaums)
    refuse(`It takes more from the Wellspring of ${character.name} than that holds.`);
  if (cast.slippage.noted) slippage.push(id);
  updateCaster(state, character, { thaums: thaums - cast.payment.paid, slippage });
  countCast(state, character, cast.declared.words, 1);
  for (const { characterId, marks, note } of woundsOf(cast))
    takeHarm(characterOf(state, characterId), marks, id, note);
  for (const { sourceId, feet } of cast.declared.distances)
    typeDistance(state, sourceId, { character: cast.caster, feet });
  foldSpell(state, id, newSpellOfWellspring(cast));
  if (cast.declared.secret) setSecret(state, id, true);
}

export const wellspringCastFacts = [
  wellspringFact('cast.wellspring', WellspringCast.shape, {
    kind: 'cast',
    isCast: true,
    system: 'wellspring',
    concerns: ({ caster, targets }) => [caster, ...targets].map(({ id }) => id),
    fold: foldCast,
    describe: describeWellspring,
    public: publicWellspring,
  }),
  wellspringFact('wellspring.corrected', WellspringCorrection.shape, {
    ...CORRECTION,
    fold: foldWellspringCorrection,
  }),
  wellspringFact('wellspring.reversed', WellspringReversal.shape, {
    ...REVERSAL,
    fold: foldWellspringReversal,
  }),
];
