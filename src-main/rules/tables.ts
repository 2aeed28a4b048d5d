/** How each table of the rules is shown, typed and credited. */
import { distance, duration, folded, list, number, signed } from '#shared/format';
import type { System } from '#shared/model/basics';
import type { Provenance, TableName } from '#shared/model/rules';
import { refuse } from '#shared/result';
import { readDistance, readDuration, readWhole } from '#shared/typed';
import type { Field, RulesTable } from '#shared/views/rules';
import { roundFeet } from './geometry';

export type Value = string | number | boolean;
export type Row = Record<string, Value>;

/** Where a default comes from: the same for the whole column, or by the row's name. */
type Credit = Provenance | ((rowName: Value) => Provenance);

export interface Column extends Field {
  show(value: Value): string;
  read(text: string): Value;
  credit: Credit;
}

export interface Table extends Pick<RulesTable, 'title' | 'help' | 'shape'> {
  system: System;
  /** The first column names the row. */
  columns: Column[];
}

const kind =
  (read: Column['read'], show: (value: number) => string, narrow: boolean) =>
  (key: string, label: string, credit: Credit): Column => ({
    key,
    label,
    credit,
    narrow,
    choices: null,
    read,
    show: (value) => (typeof value === 'number' ? show(value) : String(value)),
  });

const text = kind((typed) => typed.trim(), String, false);
const whole = kind(readWhole, number, true);
const amount = kind(readWhole, signed, true);
const time = kind(readDuration, duration, false);
const feet = kind(
  (typed) => roundFeet(readDistance(typed, 'ft')),
  (value) => distance(value, 'ft'),
  false,
);

function choice(key: string, label: string, credit: Credit, options: [Value, string][]): Column {
  const choices = options.map(([, name]) => name);
  return {
    ...text(key, label, credit),
    choices,
    show: (value) => options.find(([each]) => each === value)?.[1] ?? '',
    read: (typed) =>
      options.find(([, name]) => folded(name) === folded(typed.trim()))?.[0] ??
      refuse(`The choices are ${list(choices)}.`),
  };
}

const yesNo = (key: string, label: string, credit: Credit): Column => ({
  ...choice(key, label, credit, [
    [false, 'No'],
    [true, 'Yes'],
  ]),
  narrow: true,
});

const bookFor =
  (...names: string[]): Credit =>
  (name) =>
    names.includes(String(name)) ? 'Book' : 'House';

const sourceCredit: Credit = (name) => {
  if (name === 'Cooking fire') return 'Ruling';
  return ['Still-warm body', 'Sun-heated rock', 'Artifact', 'Place of power'].includes(String(name))
    ? 'Book'
    : 'House';
};

const rows = (title: string, help: string, columns: Column[]): Table => ({
  system: 'wellspring',
  shape: 'rows',
  title,
  help,
  columns,
});

const words = (title: string, help: string, credit: Credit): Table =>
  rows(title, help, [
    text('word', 'Word', credit),
    text('dwarvish', 'Ancient Dwarvish', credit),
    text('encanic', 'Encanic', credit),
  ]);

const THAUMS = whole('thaums', 'Thaums', 'House');
const BOUNDS = 'Each row includes its upper bound. Past the last row you name the price.';
const ORDER = 'The order of this list is House.';

export const TABLES: Record<TableName, Table> = {
  sizes: rows('Size', 'What the size of the effect costs.', [text('name', 'Size', 'House'), THAUMS]),
  distances: rows('Distance', BOUNDS, [feet('feet', 'Up to', 'House'), THAUMS]),
  times: rows('Time', `${BOUNDS} A spell of the first row is over at once.`, [
    time('seconds', 'Up to', 'House'),
    THAUMS,
  ]),
  acts: words('Acts', 'The first Word of a spell, in each tongue.', 'Book'),
  materials: words('Materials', `The second Word of a spell. ${ORDER}`, bookFor('Heat', 'Light', 'Marrow')),
  forms: words('Forms', `The third Word of a spell. ${ORDER}`, bookFor('Orb', 'Fog')),
  trades: rows('Trades', 'A Trade starts with its given Words, and rolls this many more of each kind.', [
    text('name', 'Trade', 'Book'),
    text('profession', 'Profession', 'Book'),
    text('given', 'Given Words', 'Book'),
    whole('acts', 'Acts', 'Book'),
    whole('materials', 'Materials', 'Book'),
    whole('forms', 'Forms', 'Book'),
    whole('wellspring', 'Wellspring', bookFor('Healer')),
    yesNo('knowledge', 'Knowledge', 'House'),
  ]),
  sourceKinds: rows(
    'Source kinds',
    'A kind with 0 Thaums takes your figure each time. The Book figures are approximate.',
    [
      text('name', 'Kind', sourceCredit),
      whole('thaums', 'Thaums', sourceCredit),
      yesNo('tended', 'Tended', 'House'),
    ],
  ),
  presets: rows('Thaum Alterations', 'The presets on the cast panel. Add your own.', [
    text('reason', 'Reason', 'Book'),
    amount('amount', 'Thaums', 'House'),
    choice('suggest', 'Suggested', 'House', [
      ['never', 'Never'],
      ['unknownWord', 'For an unknown Word'],
      ['familiar', 'For a repeated spell'],
    ]),
  ]),
  positions: rows('Positions', 'The cast panel starts on the usual Position.', [
    text('name', 'Position', bookFor('Desperate')),
    yesNo('severe', 'Failure is Severe', 'Ruling'),
    yesNo('usual', 'Usual', 'House'),
  ]),
  harm: {
    ...rows('Harm track', 'Physical and Mental Harm share the slots.', [
      choice('level', 'Level', 'Book', [
        ['Lesser', 'Lesser'],
        ['Moderate', 'Moderate'],
        ['Severe', 'Severe'],
      ]),
      whole('slots', 'Slots', 'House'),
      whole('dice', 'Dice lost each', bookFor('Lesser')),
    ]),
    shape: 'fixed',
  },
  wellspring: {
    ...rows('Wellspring switches', 'Readings of the text, and figures that it does not give.', [
      choice('backlash', 'Backlash counts', 'Ruling', [
        ['drawn', 'The Thaums drawn'],
        ['wholeSource', 'All that each tapped Source held'],
      ]),
      choice('slippageGrowth', 'Slippage notes raise the maximum by', 'Ruling', [
        ['once', '1, however many'],
        ['perNote', '1 for each note'],
      ]),
      whole('cast', 'Cast of a new character', 'House'),
      whole('reason', 'Reason of a new character', 'House'),
      feet('falloff', 'A new Source loses a Thaum every', 'Ruling'),
      time('tendedAfter', 'A tended Source refills after', 'House'),
      time('sleep', 'A night’s sleep lasts', 'House'),
      whole('familiarAfter', 'Casts before a spell is Familiar', 'House'),
      whole('wordXp', 'XP for a new Word', 'Book'),
    ]),
    shape: 'settings',
  },
  normalityPresets: {
    ...rows('Normality Alterations', 'The presets on the cast panel. Things change before any doubling.', [
      text('reason', 'Reason', 'House'),
      amount('amount', 'Amount', 'House'),
      choice('unit', 'Of', 'House', [
        ['things', 'Things'],
        ['dice', 'Casting dice'],
      ]),
    ]),
    system: 'normality',
  },
  normality: {
    system: 'normality',
    shape: 'settings',
    title: 'Normality switches',
    help: 'Readings of the text, and figures that it does not give. The odds follow them.',
    columns: [
      choice('shakenWhen', 'Belief is shaken by more Normality successes than', 'Ruling', [
        ['moreThanSuccesses', 'Casting successes'],
        ['moreThanDice', 'Casting dice'],
      ]),
      choice('lingering', 'What lingers', 'Ruling', [
        ['excess', 'The margin'],
        ['allSuccesses', 'All of Normality’s successes'],
      ]),
      yesNo('ongoingOpposes', 'Ongoing Normality adds Normality dice', 'Ruling'),
      time('study', 'Studying a Magic Word takes', 'House'),
      whole('dispelDice', 'Casting dice that anyone has to dispel', 'Book'),
    ],
  },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];
