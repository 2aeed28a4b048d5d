import type { WellspringRules, WordRow } from '#shared/model/wellspring';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { rowId, rowRef } from '../rows';

const word = (name: string, meaning = '', dwarvish = '', encanic = ''): WordRow => ({
  id: rowId('word', name),
  word: name,
  dwarvish,
  encanic,
  meaning,
});

const trade = (
  profession: string,
  name: string,
  given: string,
  [acts, materials, forms]: [number, number, number],
  wellspring: number,
): WellspringRules['trades'][number] => ({
  id: rowId('trade', name),
  name,
  profession,
  given: given
    .split(' ')
    .filter(Boolean)
    .map((each) => rowRef(word(each))),
  acts,
  materials,
  forms,
  wellspring,
  knowledge: profession === 'Mage',
});

/** `layouts.ts` says which of these figures are Rulebook, Ruling or Stand-in. */
export const WELLSPRING_DEFAULTS: WellspringRules = {
  sizes: [
    { name: 'Speck', thaums: 0, across: 0.1 },
    { name: 'Hand', thaums: 1, across: 0.5 },
    { name: 'Person', thaums: 2, across: 6 },
    { name: 'Cart', thaums: 4, across: 15 },
    { name: 'Room', thaums: 6, across: 30 },
    { name: 'House', thaums: 9, across: 60 },
    { name: 'Field', thaums: 14, across: 300 },
  ].map((row) => ({ id: rowId('size', row.name), ...row })),
  distances: [
    { feet: 5, thaums: 0 },
    { feet: 30, thaums: 1 },
    { feet: 60, thaums: 2 },
    { feet: 120, thaums: 3 },
    { feet: 300, thaums: 5 },
    { feet: 1000, thaums: 8 },
    { feet: 5280, thaums: 12 },
  ],
  times: [
    { seconds: 1, thaums: 1 },
    { seconds: 10, thaums: 2 },
    { seconds: MINUTE, thaums: 3 },
    { seconds: 10 * MINUTE, thaums: 5 },
    { seconds: HOUR, thaums: 8 },
    { seconds: DAY, thaums: 13 },
    { seconds: 7 * DAY, thaums: 20 },
  ],
  acts: [
    word('Evoke', 'Draw out what lies hidden in a thing', 'Hafa', 'Ciere'),
    word('Scry', 'Sense or learn of it from afar', 'Sjá', 'Vide'),
    word('Quell', 'Still it, smother it or put it out', 'Stǫthva', 'Sisto'),
    word('Shape', 'Mould what is already there', 'Skapa', 'Configuro'),
    word('Absorb', 'Soak it up and hold it', 'Safna', 'Meto'),
    word('Augment', 'Lend it a quality that it lacked', 'Bregtha', 'Mutatio'),
    word('Conjure', 'Make it appear where there was none', 'Heimta', 'Vocare'),
    word('Amplify', 'Make it greater or fiercer', 'Auka', 'Amplio'),
    word('Reduce', 'Make it smaller or weaker', 'Dverra', 'Minuo'),
    word('Rend', 'Tear or break it apart', 'Brjóta', 'Lacero'),
  ],
  materials: [
    word('Heat', 'Warmth and flame'),
    word('Light', 'Brightness, colour and shadow'),
    word('Marrow', 'Living flesh and bone'),
    word('Water', 'Rivers, rain, ice and steam'),
    word('Air', 'Wind, breath and sound'),
    word('Stone', 'Rock, earth and ore'),
    word('Wood', 'Timber and all that grows'),
    word('Mind', 'Thought, feeling and memory'),
  ],
  forms: [
    word('Orb', 'A ball, held or thrown'),
    word('Fog', 'A cloud that drifts and seeps'),
    word('Ray', 'A straight line from the hand'),
    word('Wall', 'A standing sheet'),
    word('Ring', 'A circle round something'),
    word('Touch', 'Whatever the hand is laid on'),
  ],
  trades: [
    trade('Priest', 'Healer', 'Shape Marrow Fog', [1, 1, 0], 8),
    trade('Priest', 'Occultist', 'Evoke', [1, 2, 1], 8),
    trade('Mercenary', 'Hunter', '', [0, 1, 0], 3),
    trade('Mercenary', 'Soldier', '', [1, 1, 0], 3),
    trade('Spy', 'Scout', '', [1, 1, 1], 4),
    trade('Spy', 'Minstrel', '', [2, 1, 1], 5),
    trade('Mage', 'Academic', '', [3, 2, 2], 10),
    trade('Mage', 'Thaumaturge', 'Conjure', [3, 3, 2], 12),
  ],
  sourceKinds: [
    { name: 'Candle', thaums: 1, tended: false },
    { name: 'Torch', thaums: 2, tended: false },
    { name: 'Cooking fire', thaums: 3, tended: true },
    { name: 'Hearth', thaums: 5, tended: true },
    { name: 'Bonfire', thaums: 10, tended: false },
    { name: 'Burning building', thaums: 20, tended: false },
    { name: 'Still-warm body', thaums: 3, tended: false, fades: true },
    { name: 'Sun-heated rock', thaums: 7, tended: false, fades: true },
    { name: 'Artifact', thaums: 0, tended: false },
    { name: 'Place of power', thaums: 0, tended: false },
  ].map((row) => ({ id: rowId('kind', row.name), fades: false, ...row })),
  presets: (
    [
      { reason: "Words don't fit", amount: 2, suggest: 'never' },
      { reason: 'Beyond ability', amount: 2, suggest: 'unknownWord' },
      { reason: 'Clever', amount: -1, suggest: 'never' },
      { reason: 'Familiar', amount: -1, suggest: 'familiar' },
    ] as const
  ).map((row) => ({ id: rowId('preset', row.reason), ...row, unit: 'thaums' })),
  positions: [
    { name: 'Controlled', severe: false, usual: false },
    { name: 'Risky', severe: false, usual: true },
    { name: 'Desperate', severe: true, usual: false },
  ].map((row) => ({ id: rowId('position', row.name), ...row })),
  harm: [
    { level: 'Lesser', slots: 2, dice: 1 },
    { level: 'Moderate', slots: 2, dice: 2 },
    { level: 'Severe', slots: 1, dice: 3 },
  ],
  wellspring: {
    backlash: 'drawn',
    slippageGrowth: 'once',
    draining: 'drains',
    cast: 2,
    reason: 3,
    falloff: 10,
    tendedAfter: 10 * MINUTE,
    fadeEvery: HOUR,
    sleep: 8 * HOUR,
    familiarAfter: 3,
    wordXp: 10,
  },
};
