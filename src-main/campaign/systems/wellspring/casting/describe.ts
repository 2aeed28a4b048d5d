import { distance } from '#shared/format/distance';
import { capital, dice, joined, plural, signed, thaums } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { Units } from '#shared/model/basics';
import type { Glance, RolledPool } from '#shared/views/ledger';
import type { TestPool } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import { isSevere, SIX } from '../../../../rules/wellspring/cast-test';
import { amounts, appliedText } from '../../../table/alterations/applied';
import { HARM_TAKEN, marksText } from '../../../table/characters/harm';
import { glanceAt } from '../../../table/glance';
import { hurtRows, hurtSentences, hurtTallies, hurtUpshot } from '../../../table/harm/wording';
import { atTargets, deedOf, delayRows, rollText, summaryOf } from '../../../table/spells/cast';
import type { CastStory } from '../../../table/story';
import { details, TONES, type Tally, type TallyKind, type Wording } from '../../../table/wording';
import { wellspringFigures } from './log';
import { unpaidOf, type PricedSpell, type CastFigures } from './record';

const THAUMS_PAID: TallyKind = { title: 'Thaums by Source', text: thaums };

const sixes = (count: number): string => plural(count, 'six', 'sixes');

/** Where the dice of a Cast test come from. */
export const poolWorking = ({ cast, reason, knowledge, harm, modifier, alterations }: TestPool): string =>
  joined(
    [
      `Cast ${cast}`,
      `Reason ${reason}`,
      knowledge && 'Knowledge +1',
      harm && `Harm ${signed(-harm)}`,
      modifier && `modifier ${signed(modifier)}`,
      alterations && `Alterations ${signed(alterations)}`,
    ],
    ', ',
  );

function costText({ size, feet, seconds, price, alterations, cost }: PricedSpell, units: Units): string {
  const rows = [
    `Size ${price.size} (${size.name})`,
    joined([`Distance ${price.distance ?? 'unpriced'}`, feet !== null && `(${distance(feet, units)})`], ' '),
    `Time ${price.time ?? 'unpriced'} (${duration(seconds)})`,
    alterations.some(({ unit }) => unit === 'thaums') &&
      `Alterations ${signed(sum(amounts(alterations, 'thaums')))}`,
  ];
  return `${thaums(cost)}: ${joined(rows, ', ')}`;
}

function paymentText(spell: PricedSpell, units: Units): string {
  const { before, paid, short = 0, overdraw } = spell.payment;
  const drawn = spell.draws.map(({ source, feet, typed, thaums, short = 0 }) =>
    joined(
      [
        `${thaums - short} from ${source.name}`,
        feet !== null && `(${distance(feet, units)}${typed ? ', typed' : ''})`,
      ],
      ' ',
    ),
  );
  const unpaid = unpaidOf(spell);
  return joined(
    [
      ...drawn,
      paid && `${paid - short} from the Wellspring (${before} → ${before - paid + short})`,
      overdraw && `${overdraw} overdrawn`,
      unpaid && `${unpaid} not there to take`,
    ],
    '; ',
  );
}

const testText = ({ position, pool, needed }: CastFigures): string =>
  `${position.name}; ${dice(pool.dice)} (${poolWorking(pool)}); ${sixes(needed)} needed`;

function overruleText({
  price,
  cost,
  rolled,
  outcome,
  severe,
  desperate,
  proposed,
  marks,
}: CastFigures): string {
  return joined(
    [
      price.computed === null
        ? `price named as ${cost}`
        : price.computed !== cost && `price ${price.computed} → ${cost}`,
      rolled.outcome !== outcome && `outcome ${rolled.outcome} → ${outcome}`,
      isSevere(desperate, outcome) !== severe && `Severe Complication ${severe ? 'declared' : 'waived'}`,
      proposed && `Harm placed as ${marksText(marks) || 'none'}, not ${marksText(proposed)}`,
    ],
    '; ',
  );
}

export const wellspringDeed = ({ delay, name, words, targets }: CastFigures): string =>
  joined([delay ? 'laid' : 'cast', name, name !== words && `(${words})`, atTargets(targets)], ' ');

export function slippageText({
  payment: { overdraw },
  slippage: { harm, backlash },
  marks,
}: CastFigures): string {
  const causes = joined([overdraw && `overdraw ${overdraw}`, backlash && `backlash ${backlash}`], ', ');
  return harm > 0 ? joined([`${harm} Harm (${causes})`, marksText(marks)], ': ') : '';
}

const talliesOf = ({ caster, draws, payment, slippage, dealt }: CastFigures): Tally[] => [
  ...draws.map(({ source, thaums, short = 0 }) => ({ kind: THAUMS_PAID, ...source, amount: thaums - short })),
  {
    kind: THAUMS_PAID,
    id: caster.id,
    name: `${caster.name}’s Wellspring`,
    amount: payment.paid - (payment.short ?? 0),
  },
  {
    kind: THAUMS_PAID,
    id: `${caster.id} overdrawn`,
    name: `${caster.name}, overdrawn`,
    amount: payment.overdraw,
  },
  { kind: HARM_TAKEN, ...caster, amount: slippage.harm },
  ...hurtTallies(dealt),
];

function storyOf(cast: CastFigures): CastStory {
  const { caster, effect, desperate, outcome, severe, complication, slippage, dealt } = cast;
  const aftermath = [
    complication || (severe ? 'A Severe Complication followed' : ''),
    slippage.harm > 0 ? `It cost ${caster.name} ${slippage.harm} Harm` : '',
  ].filter(Boolean);
  return Object.assign(deedOf(cast, outcome, dealt), { effect, desperate, aftermath });
}

function glanceOf(cast: CastFigures, pools: RolledPool[]): Glance {
  const { draws, payment, outcome, slippage } = cast;
  const shares: Glance['shares'] = [
    ...draws.map(({ source, thaums, short = 0 }) => ({
      name: source.name,
      amount: thaums - short,
      tone: 'fire' as const,
    })),
    { name: 'Wellspring', amount: payment.paid - (payment.short ?? 0), tone: 'well' },
    { name: 'overdrawn', amount: payment.overdraw, tone: 'bad' },
  ];
  const marks: Glance['marks'] = [{ text: capital(outcome), tone: TONES[outcome] }];
  if (slippage.harm > 0) marks.push({ text: `took ${slippage.harm} Harm`, tone: 'bad' });
  return {
    ...glanceAt(cast),
    price: String(cast.cost),
    shares: shares.filter(({ amount }) => amount > 0),
    pools,
    marks,
  };
}

export function describeWellspring(cast: CastFigures, units: Units): Wording {
  const { draws, outcome, roll, pool } = cast;
  const { harm } = cast.slippage;
  const paid = paymentText(cast, units);
  const pools = [
    { label: 'Cast test', dice: pool.dice, faces: roll.faces, successes: roll.successes, hit: SIX },
  ];
  return {
    subject: cast.caster.name,
    text: wellspringDeed(cast),
    cameOf: joined([...hurtSentences(cast.dealt), cast.complication]),
    aside: joined([
      thaums(cast.cost),
      ...draws.map(({ source, thaums, short = 0 }) => `${thaums - short} from ${source.name}`),
      cast.desperate && cast.position.name,
    ]),
    verdict: {
      text: joined([capital(outcome), harm && `${harm} Harm to ${cast.caster.name}`]),
      tone: TONES[outcome],
    },
    pools,
    glances: () => [glanceOf(cast, pools)],
    details: details([
      ['Effect', cast.effect],
      ['Risks', cast.risks],
      ['Cost', costText(cast, units)],
      ['Alterations', appliedText(cast.alterations)],
      ['Paid', paid],
      ['Test', testText(cast)],
      ['Dice', rollText(pool.dice, roll, sixes)],
      ['Outcome', joined([capital(outcome), cast.severe && 'with a Severe Complication'], ', ')],
      ['Overruled', overruleText(cast)],
      ['Complication', cast.complication],
      ['Slippage', slippageText(cast)],
      ...hurtRows(cast.targets, cast.dealt),
      ...delayRows(cast, units),
    ]),
    upshot: details([
      ['Effect', outcome !== 'failure' && cast.effect],
      ['Slippage', slippageText(cast)],
      ...hurtUpshot(cast.dealt),
      ['Complication', cast.complication],
    ]),
    paid,
    story: storyOf(cast),
    casts: [summaryOf(cast, outcome, { system: 'wellspring', values: wellspringFigures(cast) })],
    tallies: talliesOf(cast),
  };
}
