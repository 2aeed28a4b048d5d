import {
  capital,
  dice,
  distance,
  duration,
  joined,
  plural,
  poolWorking,
  signed,
  thaums,
} from '#shared/format';
import type { Units } from '#shared/model/basics';
import type { Outcome } from '#shared/model/spell';
import type { Tone } from '#shared/views/ledger';
import { sum } from '../../rules/numbers';
import { isSevere, SIX } from '../../rules/wellspring/test';
import { amounts, appliedText } from '../alterations/applied';
import { marksText } from '../characters/facts';
import { details, type Told } from '../fact';
import { delayRows, rollText } from '../spells/cast';
import type { WellspringCast } from './facts';

export const TONES: Record<Outcome, Tone> = { success: 'good', partial: 'mixed', failure: 'bad' };

const sixes = (count: number): string => plural(count, 'six', 'sixes');

function costText({ size, feet, seconds, price, alterations, cost }: WellspringCast, units: Units): string {
  const rows = [
    `Size ${price.size} (${size})`,
    joined([`Distance ${price.distance ?? 'unpriced'}`, feet !== null && `(${distance(feet, units)})`], ' '),
    `Time ${price.time ?? 'unpriced'} (${duration(seconds)})`,
    alterations.length > 0 && `Alterations ${signed(sum(amounts(alterations, 'thaums')))}`,
  ];
  return `${thaums(cost)}: ${joined(rows, ', ')}`;
}

function paymentText({ draws, payment: { before, paid, overdraw } }: WellspringCast, units: Units): string {
  const drawn = draws.map(({ source, feet, typed, thaums }) =>
    joined(
      [
        `${thaums} from ${source.name}`,
        feet !== null && `(${distance(feet, units)}${typed ? ', typed' : ''})`,
      ],
      ' ',
    ),
  );
  return joined(
    [
      ...drawn,
      paid && `${paid} from the Wellspring (${before} → ${before - paid})`,
      overdraw && `${overdraw} overdrawn`,
    ],
    '; ',
  );
}

const testText = ({ position, pool, needed }: WellspringCast): string =>
  `${position}; ${dice(pool.dice)} (${poolWorking(pool)}); ${sixes(needed)} needed`;

function overruleText({ price, cost, rolled, outcome, severe, desperate }: WellspringCast): string {
  return joined(
    [
      price.computed === null
        ? `price named as ${cost}`
        : price.computed !== cost && `price ${price.computed} → ${cost}`,
      rolled.outcome !== outcome && `outcome ${rolled.outcome} → ${outcome}`,
      isSevere(desperate, outcome) !== severe && `Severe Complication ${severe ? 'declared' : 'waived'}`,
    ],
    '; ',
  );
}

export const wellspringDeed = ({
  delay,
  name,
  words,
  target,
}: Pick<WellspringCast, 'delay' | 'name' | 'words' | 'target'>): string =>
  joined(
    [delay ? 'laid' : 'cast', name, name !== words && `(${words})`, target.name && `at ${target.name}`],
    ' ',
  );

export function tellWellspring(cast: WellspringCast, units: Units): Told {
  const { draws, payment, backlash, outcome, targetHarm, roll, pool } = cast;
  const harm = payment.overdraw + backlash;
  const causes = joined(
    [payment.overdraw && `overdraw ${payment.overdraw}`, backlash && `backlash ${backlash}`],
    ', ',
  );
  return {
    subject: cast.caster.name,
    text: wellspringDeed(cast),
    aside: joined([
      thaums(cast.cost),
      ...draws.map(({ source, thaums }) => `${thaums} from ${source.name}`),
      cast.desperate && cast.position,
    ]),
    verdict: { text: joined([capital(outcome), harm && `${harm} Harm`]), tone: TONES[outcome] },
    pools: [{ label: 'Cast test', dice: pool.dice, faces: roll.faces, successes: roll.successes, hit: SIX }],
    details: details([
      ['Effect', cast.effect],
      ['Risks', cast.risks],
      ['Cost', costText(cast, units)],
      ['Alterations', appliedText(cast.alterations)],
      ['Paid', paymentText(cast, units)],
      ['Test', testText(cast)],
      ['Dice', rollText(pool.dice, roll, sixes)],
      ['Outcome', joined([capital(outcome), cast.severe && 'with a Severe Complication'], ', ')],
      ['Overruled', overruleText(cast)],
      ['Complication', cast.complication],
      ['Slippage', harm && joined([`${harm} Harm (${causes})`, marksText(cast.harm)], ': ')],
      [
        'Harm to the target',
        targetHarm &&
          joined([`${targetHarm.amount} ${capital(targetHarm.kind)}`, marksText(targetHarm.marks)], ': '),
      ],
      ...delayRows(cast, units),
    ]),
  };
}
