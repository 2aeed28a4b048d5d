/** Wellspring casts as the players know them. */
import type { Ref } from '#shared/model/basics';
import { sum } from '../../../../rules/numbers';
import { describeWellspring, wellspringDeed } from '../../../systems/wellspring/casting/describe';
import type { CastFigures, PricedSpell, WellspringCast } from '../../../systems/wellspring/casting/record';
import { deedOf, summaryOf } from '../../../table/spells/cast';
import type { Wording } from '../../../table/wording';
import { briefWording, knownBase } from '../../casts';
import { knownHurt } from '../../harm';
import type { Knowledge } from '../../knowledge';

/** The draws from Sources that the players do not know are merged into one, so that their number is hidden. */
function knownDraws(known: Knowledge, draws: PricedSpell['draws']): PricedSpell['draws'] {
  const seen = draws.flatMap(({ source: which, feet, typed, thaums, short }) => {
    const source = known.ref(which);
    return source ? { source, feet, typed, thaums, short, held: 0, refillsAt: null } : [];
  });
  const unseen = draws.filter(({ source }) => !known.knows(source.id));
  if (unseen.length === 0) return seen;
  const source = { id: 'unseen', name: 'an unseen Source' };
  const thaums = sum(unseen.map((draw) => draw.thaums));
  const short = sum(unseen.map((draw) => draw.short ?? 0));
  return [...seen, { source, feet: null, typed: false, thaums, short, held: 0, refillsAt: null }];
}

/** With an unseen target, the players get the price of the Distance but not the distance itself. */
export function knownSpell(known: Knowledge, spell: PricedSpell, caster: Ref): PricedSpell {
  const base = knownBase(known, spell, caster, spell.name);
  return Object.assign(base, {
    words: spell.words,
    risks: spell.risks,
    size: known.named(spell.size),
    feet: spell.targets.every((each) => known.knowsTarget(each)) ? spell.feet : null,
    lasts: spell.lasts,
    price: spell.price,
    cost: spell.cost,
    draws: knownDraws(known, spell.draws),
    payment: spell.payment,
    atStake: spell.atStake,
    position: known.named(spell.position),
    desperate: spell.desperate,
    pool: spell.pool,
    needed: spell.needed,
  });
}

export function tellCast(cast: WellspringCast, known: Knowledge): Wording | null {
  const caster = known.ref(cast.caster);
  if (!caster) return null;
  const told: CastFigures = Object.assign(knownSpell(known, cast, caster), {
    roll: cast.roll,
    rolled: cast.rolled,
    outcome: cast.outcome,
    severe: cast.severe,
    slippage: cast.slippage,
    marks: cast.marks,
    proposed: cast.proposed,
    dealt: knownHurt(known, cast.dealt, cast.targets),
    complication: cast.complication,
  });
  if (known.knowsFigures(caster.id)) return describeWellspring(told, known.state.units);
  return briefWording([
    {
      cast: summaryOf(told, told.outcome, null),
      text: wellspringDeed(told),
      story: deedOf(told, told.outcome, told.dealt),
      dealt: told.dealt,
      base: told,
    },
  ]);
}
