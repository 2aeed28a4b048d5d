import { dice, joined, list, namesOf, plural, inQuotes, signed } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { Units } from '#shared/model/basics';
import type { Detail, Glance, RolledPool } from '#shared/views/ledger';
import { HIT } from '../../../../rules/normality/pools';
import { sum } from '../../../../rules/numbers';
import { amounts, appliedText } from '../../../table/alterations/applied';
import type { Applied } from '../../../table/cast';
import { glanceAt } from '../../../table/glance';
import { hurtRows, hurtSentences, hurtTallies, hurtUpshot } from '../../../table/harm/wording';
import { atTargets, deedOf, delayRows, rollText, summaryOf, targetsText } from '../../../table/spells/cast';
import { storyOfSides, type CastStory } from '../../../table/story';
import { details, type CastSummary, type Wording } from '../../../table/wording';
import { normalityFigures } from './log';
import { itemised, outcomeOfSide, works, type SideFigures, type PreparedFigures } from './record';

const successes = (count: number): string => plural(count, 'success', 'successes');

type Working = Pick<SideFigures, 'words' | 'supernal' | 'foci' | 'counted' | 'dispelDice' | 'ongoingDice'> & {
  alterations: Applied[];
  delay: { conditions: unknown[] } | null;
};

/** Where the casting dice come from. */
export function castingWorking({ delay, foci, supernal, words, dispelDice, alterations }: Working): string {
  const altered = sum(amounts(alterations, 'dice'));
  const sources = delay
    ? [plural(delay.conditions.length, 'condition')]
    : [dispelDice && `${dispelDice} to dispel`, ...namesOf(foci), ...supernal, ...namesOf(words.slice(1))];
  return joined([...sources, altered && `Alterations ${signed(altered)}`], ', ');
}

/** Where Normality's dice come from. */
export const normalityWorking = ({ counted, delay, ongoingDice }: Working): string =>
  joined(
    [plural(counted, 'thing'), delay && 'doubled', ongoingDice && `Ongoing Normality +${ongoingDice}`],
    ', ',
  );

const thingsText = (side: PreparedFigures): string =>
  joined(
    [
      ...itemised(side).map(({ label, count }) => `${label} ${count}`),
      side.seconds && `Duration ${side.days} (${duration(side.seconds)})`,
    ],
    '; ',
  );

export const normalityDeed = ({ dispel, delay, name, effect, targets }: SideFigures): string =>
  dispel
    ? `cast countermagic against ${dispel.name}`
    : joined([delay ? 'laid' : 'cast', name === effect ? inQuotes(name) : name, atTargets(targets)], ' ');

const sideVerdict = ({
  success,
  voided,
  shaken,
}: Pick<SideFigures, 'success' | 'voided' | 'shaken'>): string =>
  joined([voided ? 'Voided' : success ? 'Success' : 'Failure', shaken && 'Shaken']);

export const whatLingers = ({ taken, lingering }: SideFigures): string =>
  `${taken || (lingering === null ? 'nothing new' : 'nothing')} lingers`;

export const sideUpshot = (side: SideFigures): string => joined([sideVerdict(side), whatLingers(side)]);

export function sideDetails(side: SideFigures, units: Units): Detail[] {
  const { casting, normality, rolled, success, shaken, extra, taken } = side;
  const overruled = [
    rolled.success !== success && (success ? 'failure → success' : 'success → failure'),
    rolled.shaken !== shaken && (shaken ? 'not shaken → shaken' : 'shaken → not shaken'),
  ];
  return details([
    ['Belief', side.belief],
    ['Magic Words', list(namesOf(side.words))],
    ['Effect', side.effect !== side.name && side.effect],
    ['Things', thingsText(side)],
    ['Alterations', appliedText(side.alterations)],
    ['Casting pool', `${dice(casting.dice)}: ${castingWorking(side)}`],
    ['Normality pool', `${dice(normality.dice)}: ${normalityWorking(side)}`],
    ['Casting dice', rollText(casting.dice, casting, successes)],
    ['Normality dice', normality.dice && rollText(normality.dice, normality, successes)],
    ['Outcome', sideVerdict(side)],
    ['Overruled', joined(overruled, '; ')],
    ['Lingers', taken && joined([String(taken), extra && `(${extra} volunteered)`], ' ')],
    ['SAN roll', side.sanRoll && 'Due, for using a Magic Word above total SAN'],
    ['Consequence', side.consequence],
    ...hurtRows(side.targets, side.dealt),
    ...delayRows(side, units),
  ]);
}

const poolsOf = ({ casting, normality }: SideFigures, prefix: string): RolledPool[] =>
  [
    { label: `${prefix}Casting`, ...casting },
    { label: `${prefix}Normality`, ...normality },
  ]
    .filter((pool) => pool.dice > 0)
    .map(({ label, dice, faces, successes }) => ({ label, dice, faces, successes, hit: HIT }));

export const sideSummary = (side: SideFigures, figures: CastSummary['figures']): CastSummary => ({
  ...summaryOf(side, outcomeOfSide(side), figures),
  target: side.dispel?.name ?? targetsText(side.targets),
});

export function sideDeed(side: SideFigures): CastStory {
  const deed = deedOf(side, outcomeOfSide(side), side.dealt);
  return side.dispel ? { ...deed, verb: 'dispelled', spell: side.dispel } : deed;
}

function sideStory(side: SideFigures): CastStory {
  const { caster, name, effect, voided, shaken, consequence } = side;
  const aftermath = [shaken ? `${caster.name} was shaken` : '', consequence].filter(Boolean);
  return Object.assign(sideDeed(side), { effect: effect === name ? '' : effect, voided, aftermath });
}

function glanceOf(side: SideFigures): Glance {
  const { dispel, counted, delay, shaken } = side;
  const outcome = sideVerdict({ ...side, shaken: false });
  const marks: Glance['marks'] = [{ text: outcome, tone: works(side) ? 'good' : 'bad' }];
  if (shaken) marks.push({ text: 'Shaken', tone: 'normality' });
  return {
    ...glanceAt(side),
    ...(dispel && { name: 'Countermagic', aim: `against ${dispel.name}` }),
    price: joined([plural(counted, 'thing'), delay && 'doubled'], ', '),
    shares: [],
    pools: poolsOf(side, ''),
    marks,
  };
}

export function describeNormality(sides: SideFigures[], units: Units): Wording {
  const casts = sides.map((side) =>
    sideSummary(side, { system: 'normality', values: normalityFigures(side) }),
  );
  const bySide = sides.map((side) => ({
    caster: side.caster,
    deed: normalityDeed(side),
    details: sideDetails(side, units),
  }));
  const glances = (): Glance[] => sides.map(glanceOf);
  const [only] = sides;
  if (only && sides.length === 1) {
    return {
      subject: only.caster.name,
      text: normalityDeed(only),
      cameOf: joined(hurtSentences(only.dealt)),
      aside: joined([
        `${dice(only.casting.dice)} against ${only.normality.dice}`,
        only.taken && `${only.taken} lingers`,
      ]),
      verdict: {
        text: sideVerdict(only),
        tone: !only.success || only.voided ? 'bad' : only.shaken ? 'mixed' : 'good',
      },
      pools: poolsOf(only, ''),
      details: bySide[0]?.details,
      sides: bySide,
      upshot: details([
        ['Effect', works(only) && only.effect !== only.name && only.effect],
        ...hurtUpshot(only.dealt),
        ['Lingers', only.lingering !== null && `${only.lingering || 'Nothing'} now`],
        ['Consequence', only.consequence],
      ]),
      story: sideStory(only),
      casts,
      glances,
      tallies: hurtTallies(only.dealt),
    };
  }
  return {
    subject: list(namesOf(sides.map(({ caster }) => caster))),
    text: 'cast opposed spells',
    cameOf: joined(hurtSentences(sides.flatMap(({ dealt = [] }) => dealt))),
    aside: sides.map((side) => `${side.name} (${sideVerdict(side).toLowerCase()})`).join(', then '),
    verdict: {
      text: `${only?.caster.name} first${sides[1]?.taken === only?.taken ? ', on a tie' : ''}`,
      tone: 'plain',
    },
    casts,
    glances,
    story: storyOfSides(sides.map(sideStory)),
    tallies: sides.flatMap(({ dealt }) => hurtTallies(dealt)),
    upshot: [
      ...sides.map((side) => ({ label: side.caster.name, text: sideUpshot(side) })),
      ...details(hurtUpshot(sides.flatMap(({ dealt = [] }) => dealt))),
    ],
    sides: bySide,
    pools: sides.flatMap((side) => poolsOf(side, `${side.caster.name}: `)),
    details: sides.flatMap((side, index) => [
      {
        label: `Initiative ${index + 1}`,
        text: `${side.caster.name} ${normalityDeed(side)}, taking ${side.taken} Ongoing Normality`,
      },
      ...(bySide[index]?.details ?? []),
    ]),
  };
}
