/** How the Rules screen shows and credits each of Wellspring's tables. */
import type { WellspringRules } from '#shared/model/wellspring';
import {
  alsoCalled,
  amountColumn,
  choiceColumn,
  feetColumn,
  textColumn,
  timeColumn,
  wholeColumn,
  wordColumn,
  yesNoColumn,
  type Column,
  type Credit,
  type TableLayout,
} from '../columns';
import type { RowKind } from '../rows';
import { readGiven, showGiven } from './words';

/** Credits these rows to the printed rules, and every other row as a Stand-in. */
const printedFor =
  (...names: string[]): Credit =>
  (name) =>
    names.includes(name) ? 'Rulebook' : 'Stand-in';

const PRINTED_SOURCES = ['Still-warm body', 'Sun-heated rock', 'Artifact', 'Place of power'];

const sourceCredit: Credit = (name) => {
  if (name === 'Cooking fire') return 'Ruling';
  return PRINTED_SOURCES.includes(name) ? 'Rulebook' : 'Stand-in';
};

const tableUnder =
  (section: string) =>
  (title: string, help: string, columns: Column[], rowKind?: RowKind): TableLayout => ({
    shape: 'rows',
    section,
    title,
    help,
    columns,
    rowKind,
  });

const underPrices = tableUnder('Prices');
const underCasting = tableUnder('Casting');

const GIVEN: Column = {
  ...alsoCalled(textColumn('given', 'Given Words', 'Rulebook'), 'Given', 'Words', 'Starting Words'),
  holds: 'words',
  show: (given, rules) => (Array.isArray(given) ? showGiven(rules, given) : ''),
  read: (words, rules) => readGiven(rules, words),
};

const words = (title: string, help: string, credit: Credit): TableLayout =>
  tableUnder('Words')(
    title,
    help,
    [
      alsoCalled(wordColumn('word', 'Word', credit), 'English', 'Common', 'Common tongue'),
      alsoCalled(wordColumn('dwarvish', 'Ancient Dwarvish', credit), 'Dwarvish', 'Dwarven', 'Dwarf'),
      wordColumn('encanic', 'Encanic', credit),
      {
        ...alsoCalled(textColumn('meaning', 'Meaning', 'Stand-in'), 'Description', 'Definition'),
        optional: true,
      },
    ],
    'word',
  );

const THAUMS = alsoCalled(
  wholeColumn('thaums', 'Thaums', 'Stand-in'),
  'Cost',
  'Price',
  'Thaum cost',
  'Thaumic cost',
);
const WIDTH = alsoCalled(feetColumn('across', 'Across', 'Stand-in'), 'Width', 'Diameter', 'Size');
/** A Size with no width is stored as 0, which draws nothing. */
const ACROSS: Column = {
  ...WIDTH,
  optional: true,
  ifEmpty: 'not drawn',
  show: (feet, ...rest) => (feet === 0 ? '' : WIDTH.show(feet, ...rest)),
  read: (text, ...rest) => (text.trim() ? WIDTH.read(text, ...rest) : 0),
};
const ORDER = 'The order of this list is Stand-in.';

export const WELLSPRING_LAYOUTS: Record<keyof WellspringRules, TableLayout> = {
  sizes: underPrices(
    'Size',
    'How large the effect is. The width is only for drawing it on the map.',
    [alsoCalled(textColumn('name', 'Size', 'Stand-in'), 'Effect size'), THAUMS, ACROSS],
    'size',
  ),
  distances: underPrices('Distance', 'To the farthest target. Past the last row, you name the price.', [
    alsoCalled(feetColumn('feet', 'Up to', 'Stand-in'), 'Range', 'Max distance', 'Distance from target'),
    THAUMS,
  ]),
  times: underPrices('Time', 'The first row is over at once. Past the last, you name the price.', [
    alsoCalled(timeColumn('seconds', 'Up to', 'Stand-in'), 'Duration', 'Max time', 'Effect time'),
    THAUMS,
  ]),
  acts: words('Acts', 'The first Word of a spell, in each tongue.', 'Rulebook'),
  materials: words(
    'Materials',
    `The second Word of a spell. ${ORDER}`,
    printedFor('Heat', 'Light', 'Marrow'),
  ),
  forms: words('Forms', `The third Word of a spell. ${ORDER}`, printedFor('Orb', 'Fog')),
  trades: tableUnder('Trades')(
    'Trades',
    'A Trade starts with its given Words, and rolls this many more of each kind.',
    [
      textColumn('name', 'Trade', 'Rulebook'),
      textColumn('profession', 'Profession', 'Rulebook'),
      GIVEN,
      wholeColumn('acts', 'Acts', 'Rulebook'),
      wholeColumn('materials', 'Materials', 'Rulebook'),
      wholeColumn('forms', 'Forms', 'Rulebook'),
      wholeColumn('wellspring', 'Wellspring', printedFor('Healer')),
      yesNoColumn('knowledge', 'Knowledge', 'Stand-in'),
    ],
    'trade',
  ),
  sourceKinds: underCasting(
    'Source kinds',
    'A kind with 0 Thaums takes your figure each time. The rulebook’s figures are approximate.',
    [
      alsoCalled(textColumn('name', 'Kind', sourceCredit), 'Source', 'Type'),
      wholeColumn('thaums', 'Thaums', sourceCredit),
      alsoCalled(yesNoColumn('tended', 'Refills', 'Stand-in'), 'Refills by itself', 'Tended'),
      { ...yesNoColumn('fades', 'Fades', 'Stand-in'), optional: true },
    ],
    'kind',
  ),
  presets: underCasting(
    'Thaum Alterations',
    'The presets on the cast panel. Add your own.',
    [
      alsoCalled(textColumn('reason', 'Reason', 'Rulebook'), 'Alteration'),
      amountColumn('amount', 'Amount', 'Stand-in'),
      choiceColumn('suggest', 'Suggested', 'Stand-in', [
        ['never', 'Never'],
        ['unknownWord', 'For an unknown Word'],
        ['familiar', 'For a repeated spell'],
      ]),
      choiceColumn('unit', 'Of', 'Stand-in', [
        ['thaums', 'Thaums'],
        ['dice', 'Dice'],
      ]),
    ],
    'preset',
  ),
  positions: underCasting(
    'Positions',
    'The cast panel starts on the usual Position.',
    [
      textColumn('name', 'Position', printedFor('Desperate')),
      alsoCalled(yesNoColumn('severe', 'Failure is Severe', 'Ruling'), 'Severe'),
      yesNoColumn('usual', 'Usual', 'Stand-in'),
    ],
    'position',
  ),
  harm: {
    ...underCasting('Harm track', 'Physical and Mental Harm share the slots.', [
      alsoCalled(
        choiceColumn('level', 'Level', 'Rulebook', [
          ['Lesser', 'Lesser'],
          ['Moderate', 'Moderate'],
          ['Severe', 'Severe'],
        ]),
        'Harm',
      ),
      wholeColumn('slots', 'Slots', 'Stand-in'),
      alsoCalled(wholeColumn('dice', 'Dice lost each', printedFor('Lesser')), 'Dice', 'Dice lost', 'Penalty'),
    ]),
    shape: 'fixed',
  },
  wellspring: {
    ...tableUnder('Switches')(
      'Wellspring switches',
      'Readings of the text, and figures that it does not give.',
      [
        choiceColumn('backlash', 'Backlash counts', 'Ruling', [
          ['drawn', 'The Thaums drawn'],
          ['wholeSource', 'All that each tapped Source held'],
        ]),
        choiceColumn('slippageGrowth', 'Slippage notes raise the maximum by', 'Ruling', [
          ['once', '1, however many'],
          ['perNote', '1 for each note'],
        ]),
        choiceColumn('draining', 'A Source that is drawn on', 'Ruling', [
          ['drains', 'Loses what is drawn'],
          ['steady', 'Loses nothing'],
        ]),
        wholeColumn('cast', 'Cast of a new character', 'Stand-in'),
        wholeColumn('reason', 'Reason of a new character', 'Stand-in'),
        feetColumn('falloff', 'A new Source loses a Thaum every', 'Ruling'),
        timeColumn('tendedAfter', 'A Source that refills by itself is full after', 'Stand-in'),
        timeColumn('fadeEvery', 'A fading Source loses a Thaum every', 'Stand-in'),
        timeColumn('sleep', 'A night’s sleep lasts', 'Stand-in'),
        wholeColumn('familiarAfter', 'Casts before a spell is Familiar', 'Stand-in'),
        wholeColumn('wordXp', 'XP for a new Word', 'Rulebook'),
      ],
    ),
    shape: 'settings',
  },
};
