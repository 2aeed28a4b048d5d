import { refuse } from '#shared/result';
import type { Stamp } from '../../../ledger/entry';
import { declaredSecrets } from '../../../table/cast';
import { takeHarm } from '../../../table/characters/harm';
import { foldHurt, replayHurt } from '../../../table/harm/hurt';
import { involvedIn } from '../../../table/spells/cast';
import { foldSpell } from '../../../table/spells/record';
import { characterOf } from '../../../table/state';
import { typeDistance } from '../sources/facts';
import { casterOf, countCast, sourceOf, updateCaster, wellspringFact, type WellspringState } from '../state';
import { describeWellspring } from './describe';
import { drainsOf, newSpellOfWellspring, WellspringCast } from './record';

const drawsTooMuch = (name: string): never => refuse(`It draws more from ${name} than that holds.`);
const paysTooMuch = (name: string): never =>
  refuse(`It takes more from the Wellspring of ${name} than that holds.`);

function foldCast(state: WellspringState, cast: WellspringCast, { id }: Stamp): void {
  const character = characterOf(state, cast.caster);
  for (const { source: which, thaums, short = 0, refillsAt } of drainsOf(cast)) {
    const source = sourceOf(state, which);
    source.left -= thaums - short;
    source.refillsAt = refillsAt;
    if (source.left < 0) drawsTooMuch(source.name);
  }
  const { thaums, slippage } = casterOf(state, character);
  const { paid, short = 0 } = cast.payment;
  if (paid - short > thaums) paysTooMuch(character.name);
  if (cast.slippage.noted) slippage.push(id);
  updateCaster(state, character, { thaums: thaums - paid + short, slippage });
  countCast(state, character, cast.declared.words);
  takeHarm(character, cast.marks, id, 'Slippage');
  foldHurt(state, cast.dealt, id, cast.name);
  for (const { sourceId, feet } of cast.declared.distances)
    typeDistance(state, sourceId, { character: cast.caster, feet });
  foldSpell(state, id, newSpellOfWellspring(cast));
}

/** It takes what is there and no more, and no new Harm comes of that. Its own figures must still add up. */
function replayCast<C extends WellspringCast>(state: WellspringState, cast: C): C {
  const character = characterOf(state, cast.caster);
  const { paid, before: recorded } = cast.payment;
  if (paid > recorded || recorded > (character.wellspring?.maximum ?? 0)) paysTooMuch(character.name);
  const before = casterOf(state, character).thaums;
  const draws = cast.draws.map((draw) => {
    const { name, left, full } = sourceOf(state, draw.source);
    if (draw.thaums > draw.held || draw.held > full) drawsTooMuch(name);
    return left === draw.held ? draw : { ...draw, held: left, short: Math.max(0, draw.thaums - left) };
  });
  const dealt = replayHurt(state, cast.dealt);
  const isPaidAlike = before === recorded && draws.every((draw, index) => draw === cast.draws[index]);
  if (isPaidAlike) return dealt === cast.dealt ? cast : { ...cast, dealt };
  return { ...cast, dealt, draws, payment: { ...cast.payment, before, short: Math.max(0, paid - before) } };
}

export const wellspringCast = wellspringFact('cast.wellspring', WellspringCast.shape, {
  kind: 'cast',
  isCast: true,
  system: 'wellspring',
  concerns: ({ caster, targets }) => [caster, ...targets].map(({ id }) => id),
  fold: foldCast,
  replay: replayCast,
  secrets: (cast, id) => declaredSecrets([cast], id),
  involves: (cast, id) =>
    involvedIn(
      cast,
      id,
      cast.draws.map(({ source }) => source),
    ),
  describe: describeWellspring,
});
