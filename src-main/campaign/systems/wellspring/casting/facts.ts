import { dequal } from 'dequal';
import { joined, thaums } from '#shared/format/text';
import { refuse } from '#shared/result';
import { fitsTrack, proposeHarm } from '../../../../rules/harm';
import { slippage } from '../../../../rules/wellspring/harm';
import type { Stamp } from '../../../ledger/entry';
import { declaredSecrets } from '../../../table/cast';
import { takeHarm } from '../../../table/characters/harm';
import type { Comparison, LooseEnd, Milestone } from '../../../table/fact';
import { foldHurt, Placing } from '../../../table/harm/hurt';
import { involvedIn } from '../../../table/spells/cast';
import { foldSpell } from '../../../table/spells/record';
import { secretlyFor, characterOf } from '../../../table/state';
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
  takeHarm(character, { marks: cast.marks, amount: cast.slippage.harm, cause: id, note: 'Slippage' });
  foldHurt(state, cast.dealt, id, cast.name);
  for (const { sourceId, feet } of cast.declared.distances)
    typeDistance(state, sourceId, { character: cast.caster, feet });
  foldSpell(state, id, newSpellOfWellspring(cast));
}

/**
 * A cast's payment, replayed after a correction. It takes the Thaums that are there and notes what it is
 * `short`, at no new Harm.
 */
function paidAgain<C extends WellspringCast>(state: WellspringState, cast: C): C {
  const { paid, before: recorded } = cast.payment;
  if (paid > recorded) paysTooMuch(cast.caster.name);
  const before = casterOf(state, cast.caster).thaums;
  const draws = cast.draws.map((draw) => {
    const { name, left, full } = sourceOf(state, draw.source);
    if (draw.thaums > draw.held || draw.held > full) drawsTooMuch(name);
    return left === draw.held ? draw : { ...draw, held: left, short: Math.max(0, draw.thaums - left) };
  });
  if (before === recorded && draws.every((draw, index) => draw === cast.draws[index])) return cast;
  return { ...cast, draws, payment: { ...cast.payment, before, short: Math.max(0, paid - before) } };
}

/** Its Harm is placed afresh, but for Slippage that the Director placed by hand and that still fits. */
function placedAgain<C extends WellspringCast>(state: WellspringState, cast: C): C {
  if (cast.slippage.harm === 0 && cast.dealt.length === 0) return cast;
  const { rules } = state;
  const caster = characterOf(state, cast.caster);
  const placing = new Placing(state);
  const filled = placing.filled(caster);
  const byTheRules = proposeHarm(rules, filled, cast.slippage.harm, cast.marks[0]?.kind ?? 'physical');
  const isByHand = !!cast.proposed && fitsTrack(rules, filled, cast.marks);
  const marks = isByHand ? cast.marks : byTheRules;
  placing.take(caster, marks);
  const dealt = placing.again(cast.dealt);
  if (dequal(marks, cast.marks) && dealt === cast.dealt) return cast;
  return { ...cast, marks, dealt, proposed: isByHand ? cast.proposed : undefined };
}

/**
 * How much of a cast's overdraw the caster's Wellspring could now cover. Below 0, it no longer holds what was
 * paid.
 */
const leeway = ({ payment: { before, paid, overdraw } }: WellspringCast): number =>
  Math.min(overdraw, before - paid);

/** An overdraw that the Wellspring now covers, or a payment that it no longer does. */
function wrongOverdraw({
  stored,
  before,
  after,
}: Comparison<WellspringState, WellspringCast>): LooseEnd | null {
  const more = leeway(after.fact);
  if (more === 0 || more === leeway(before.fact)) return null;
  const { paid, overdraw } = stored.payment;
  const { name } = characterOf(after.state, stored.caster);
  const payment = { before: after.fact.payment.before, paid: paid + more, overdraw: overdraw - more };
  const slipped = slippage(payment.overdraw, stored.atStake, stored.severe);
  const marks = proposeHarm(after.state.rules, [], slipped.harm, stored.marks[0]?.kind ?? 'physical');
  const version = {
    ...stored,
    type: 'cast.wellspring',
    payment,
    slippage: slipped,
    marks,
    proposed: undefined,
  };
  if (more < 0)
    return {
      text: `${name} paid ${thaums(paid)} for ${stored.name}, and would have had only ${payment.before}`,
      remedy: `${name} overdrew for ${stored.name}, and took ${-more} more Harm`,
      version,
    };
  return {
    text: `${name} overdrew ${overdraw} for ${stored.name}, and their Wellspring now covers ${more < overdraw ? more : 'that'}`,
    remedy: `${name} paid ${thaums(more)} more for ${stored.name}, and took ${more} less Harm`,
    version,
  };
}

function milestones({ caster, slippage, payment, complication }: WellspringCast): Milestone[] {
  if (slippage.harm === 0 && !complication) return [];
  const characterId = caster.id;
  const cause = joined([payment.overdraw > 0 && 'overdrew', slippage.backlash > 0 && 'met backlash'], ', ');
  const slip = { characterId, text: `${cause || 'slipped'}, and took`, harm: slippage.harm };
  return [
    ...(slippage.harm > 0 ? [slip] : []),
    ...(complication ? [{ characterId, text: complication }] : []),
  ];
}

export const wellspringCast = wellspringFact('cast.wellspring', WellspringCast.shape, {
  kind: 'cast',
  isCast: true,
  system: 'wellspring',
  concerns: ({ caster, targets }) => [caster, ...targets].map(({ id }) => id),
  fold: foldCast,
  replay: (state, cast) => placedAgain(state, paidAgain(state, cast)),
  looseEnd: wrongOverdraw,
  secrets: (cast, id) => declaredSecrets([cast], id),
  subjects: ({ caster }) => [caster.id],
  onlyFor: ({ declared, caster }, state) => (declared.secret ? secretlyFor(state, [caster]) : undefined),
  changes: ({ declared }) => declared.distances.map(({ sourceId }) => sourceId),
  involves: (cast, id) =>
    involvedIn(
      cast,
      cast.lasts || cast.delay ? id : null,
      cast.draws.map(({ source }) => source),
    ),
  milestones,
  describe: describeWellspring,
});
