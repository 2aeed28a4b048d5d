import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remapped } from '../../src-renderer/rules/paste/columns';
import { cellsOf, pasteInto } from '../support/paste';
import { Table } from '../support/play';

/** Pastes text, in which `|` stands for a tab, into one table. `saved` is what the rules then hold. */
function paste(name, text, where = {}) {
  const { tables, leftOut, save } = pasteInto(name, text.replaceAll('|', '\t'), where);
  const unplaced = leftOut.map(({ cells }) => cells);
  return { ...tables[0], tables, unplaced, saved: () => save()[name] };
}

test.each([
  'Size|Across|Thaums\nHouse|40|9',
  'THAUMS|size|across:\r\n9|House|40\r\n',
  'Name|Size (ft)|Cost (Thaums)\nHouse|40|9',
  '\ufeffMy sizes\n\n|Size|Width|Thaums|\n\n|House|40|9|\n\n',
  'Size,Across,Thaums\nHouse,40,9',
  'Size;Across;Thaums\r"House";40;9',
  '|Across|Thaums\nHouse|40|9',
  'Details|Values|\nSize|Across|Thaums\nHouse|40|9',
  '```\nSize|Across|Thaums\nHouse|40|9\nTotal|40|9\n```',
])('a House costs 9 in %j', (text) => {
  expect(paste('sizes', text).saved()).toEqual([['House', '9', '40 ft']]);
});

test('every table takes its own columns in reverse, under headings in capitals', () => {
  const tables = new Table().ask('rules.tables').filter(({ shape }) => shape !== 'settings');
  expect(tables.length).toBeGreaterThan(10);
  for (const table of tables) {
    const lines = [table.fields.map(({ label }) => label.toUpperCase()), ...cellsOf(table)];
    const { rows, mapping } = paste(table.name, lines.map((line) => line.toReversed().join('|')).join('\n'));
    expect(mapping).toEqual(table.fields.map((_, index) => index).reverse());
    expect(rows.map(({ cells }) => cells)).toEqual(cellsOf(table));
    expect(rows.map(({ id }) => id)).toEqual(table.rows.map(({ id }) => id));
  }
});

test.each(['Distance (m)', 'Range in metres', 'Up to, m', 'METERS', 'Distance [m]'])(
  '%s gives its unit to bare figures only',
  (heading) => {
    expect(paste('distances', `Thaums|${heading}\n0|touch\n1|30,48\n2|200 ft`).saved()).toEqual([
      ['0 ft', '0'],
      ['100 ft', '1'],
      ['200 ft', '2'],
    ]);
  },
);

test('times take a unit too, and so does a heading that is otherwise unknown', () => {
  expect(paste('times', 'Duration (min)|Cost\n90|4').saved()).toEqual([['1 hour 30 minutes', '4']]);
  expect(paste('distances', 'Metres|Cost\n３０．４８|4').saved()).toEqual([['100 ft', '4']]);
  expect(paste('distances', 'Weite (m)|Kosten\n30.48|4').saved()).toEqual([['100 ft', '4']]);
});

test('an unknown heading or unit is pointed out, and its column fills no figure', () => {
  expect(paste('sizes', 'Size|Thaums|Page\nHouse|9|112')).toMatchObject({
    mapping: [0, 1, null],
    unknown: [2],
  });
  expect(paste('sizes', 'Size|Thaums|Across (ells)\nHouse|9|2').unknown).toEqual([2]);
  expect(paste('sizes', 'Size|Thaums|Cost\nHouse|9|2')).toMatchObject({
    mapping: [0, 1, null],
    unknown: [2],
  });
});

test('with no headings the columns are in order, and all are pointed out', () => {
  expect(paste('sizes', 'House|40|9')).toMatchObject({ mapping: [0, 1, 2], unknown: [0, 1, 2] });
  expect(paste('sizes', '1|2\n3|4', { column: 1 }).mapping).toEqual([1, 2]);
  expect(paste('sizes', 'House|7\nField|8', { column: 1 }).mapping).toEqual([0, 1]);
});

test('a column that is sent to a taken field changes places with the other', () => {
  expect(remapped([0, 1, 2], 1, 2)).toEqual([0, 2, 1]);
  expect(remapped([0, 1, null], 1, null)).toEqual([0, null, null]);
});

test.each([
  'Form\nCone\nBolt',
  'Words\nCone\nWords\nBolt',
  'English|Dwarven|Latin\nCone|Keila|\nBolt||',
  'Forms\nCone|Keila\nBolt|',
  'Chapter 3\nName|Notes\nCone|wide\nBolt|long',
  'Cone|Keila|\nForm|Dwarvish|Encanic\nBolt||',
])('no heading becomes a Word in %j', (text) => {
  expect(
    paste('forms', text)
      .saved()
      .map(([word]) => word),
  ).toEqual(['Cone', 'Bolt']);
});

test('headings alone are no rows', () => {
  expect(paste('forms', 'Word|Meaning').tables).toEqual([]);
});

test('quoted cells hold line breaks, tabs and quotes, and a stray quote is only a quote', () => {
  const meanings = (text) =>
    paste('forms', `Word|Meaning\n${text}`)
      .saved()
      .map((cells) => cells[3]);
  expect(meanings('Cone|"Wide,\r\nand ""hot""|too"\nBolt|6" long')).toEqual([
    'Wide, and "hot" too',
    '6" long',
  ]);
  expect(meanings('Cone|"Wide\nBolt|Long')).toEqual(['"Wide', 'Long']);
});

test('a gap in a lone column keeps the cells below it beside their rows', () => {
  const saved = paste('forms', 'Kula\n\nGeisli', { column: 1 }).saved();
  expect(saved.slice(0, 3).map((cells) => cells.slice(0, 2))).toEqual([
    ['Orb', 'Kula'],
    ['Fog', ''],
    ['Ray', 'Geisli'],
  ]);
});

test('tick boxes are Yes and No, and what is neither is refused', () => {
  expect(paste('sourceKinds', 'Fades|Source|Refills|Thaums\n|Lamp|TRUE|2').saved()).toEqual([
    ['Lamp', '2', 'Yes', 'No'],
  ]);
  expect(paste('sourceKinds', 'Kind|Refills|Thaums\nLamp|often|2').saved).toThrow('The choices are');
});

test('the Harm track takes rows by their levels, and never grows or shrinks', () => {
  const pasted = paste('harm', 'Dice|Harm|Slots\n5|severe harm|2\n9|Critical|1\n0|Lesser|4');
  expect(pasted.unplaced).toEqual([['9', 'Critical', '1']]);
  expect(pasted.saved()).toEqual([
    ['Lesser', '4', '0'],
    ['Moderate', '2', '2'],
    ['Severe', '2', '5'],
  ]);
  expect(paste('harm', '4\n5\n6', { row: 1, column: 1 }).unplaced).toEqual([['6']]);
});

const PRICES = {
  sizes: [
    ['Coin', '0', ''],
    ['Large cart', '3', ''],
    ['House', '7', '60 ft'],
  ],
  distances: [
    ['10 ft', '1'],
    ['1,200 ft', '4'],
    ['5,280 ft', '9'],
  ],
  times: [
    ['10 seconds', '2'],
    ['1 hour 30 minutes', '6'],
  ],
};

test.each([
  [
    'a spreadsheet',
    'Size\tThaums\t\tDistance, up to\tThaums\t\tTime, up to\tThaums\nCoin\t0\t\t10 ft\t1\t\t1 round\t2\nLarge cart\t3\t\t1,200 ft\t4\t\t90 min\t6\nHouse\t7\t\t1 mile\t9',
  ],
  [
    'a spreadsheet with titles over the headings',
    'Size\t\tDistance\t\tTime\nName\tCost\tUp to\tCost\tUp to\tCost\nCoin\t0\t10 ft\t1\t1 round\t2\nLarge cart\t3\t1,200 ft\t4\t90 min\t6\nHouse\t7\t1 mile\t9\t—\t—',
  ],
  [
    'a spreadsheet with the costs first',
    'Cost\tSize\tCost\tRange\tCost\tDuration\n0\tCoin\t1\t10 ft\t2\t1 round\n3\tLarge cart\t4\t1,200 ft\t6\t90 min\n7\tHouse\t9\t1 mile',
  ],
  [
    'a spreadsheet with no headings',
    'Coin\t0\t10 ft\t1\t1 round\t2\nLarge cart\t3\t1,200 ft\t4\t90 min\t6\nHouse\t7\t1 mile\t9',
  ],
  [
    'one column of costs for all three',
    'Thaums\tSize\tDistance\tTime\n0\tCoin\n1\t\t10 ft\n2\t-\t-\t1 round\n3\tLarge cart\n4\t\t1,200 ft\n6\t\t\t90 min\n7\tHouse\n9\t\t1 mile',
  ],
  [
    'Markdown',
    '### Prices\n\n| Size | Thaums | Distance, up to | Thaums | Time, up to | Thaums |\n| :-- | --: | --- | --- | --- | --- |\n| **Coin** | 0 | 10 ft | 1 | 1 round | 2 |\n| Large cart | 3 | 1,200 ft | 4 | `90 min` | 6 |\n| [[House]] | 7 | 1 mile | 9 | | |\n\nA remark below it.',
  ],
  [
    'a PDF',
    'Table 3: What spells cost\nSize Thaums Distance, up to Thaums Time, up to Thaums\nCoin 0 10 ft 1 1 round 2\nLarge cart 3 1,200 ft 4 1 hour 30 minutes 6\nHouse 7 1 mile 9\n42',
  ],
  ['a PDF with no headings', 'Coin 0 10 ft 1 1 round 2\nLarge cart 3 1,200 ft 4 90 min 6\nHouse|7|1 mile|9'],
  [
    'a PDF, one below another',
    'Effect Size\nSize Cost\nCoin 0 Thaums\nLarge cart 3 Thaums\nHouse 7 Thaums\nDistance from Target\nUp to Cost\nUp to 10 ft 1\n11–1,200 ft 4\nPage 12\nUp to Cost\n1 mile or less 9\nHow long it lasts\nUp to Cost\n1 round 2\n90 minutes 6',
  ],
  [
    'a PDF with titles and no headings',
    'Size\nCoin 0\nLarge cart 3\nHouse 7\n\nDistance\n10 ft 1\n1,200 ft 4\n1 mile 9\n\nTime\n1 round 2\n90 min 6',
  ],
])('each price table has its own costs from %s, whichever it is pasted into', (_, text) => {
  for (const name of Object.keys(PRICES)) expect(pasteInto(name, text).save()).toEqual(PRICES);
});

test('tables that are pasted together are undone together, and one can be left as it is', () => {
  const campaign = new Table();
  const before = campaign.state.rules;
  const text = 'Size Thaums Distance Thaums Time Thaums\nCoin 0 10 ft 1 1 round 2';
  expect(Object.keys(pasteInto('sizes', text, { campaign, unwanted: ['times'] }).save())).toEqual([
    'sizes',
    'distances',
  ]);
  campaign.undo();
  expect(campaign.state.rules).toEqual(before);
});

test.each([
  'Size\tSize cost\tDistance\tDistance cost\nCoin\t2\t10 ft\t3',
  'Coin\t2\t10 ft\t3',
  'Cost by Size and Distance\nCoin 2 10 ft 3',
])('two tables side by side are two in %j', (text) => {
  expect(pasteInto('sizes', text).save()).toEqual({
    sizes: [['Coin', '2', '']],
    distances: [['10 ft', '3']],
  });
});

test('a Distance that was copied without its costs does not take those of Size', () => {
  expect(pasteInto('distances', 'Size\tThaums\tDistance\nCoin\t3\t10 ft').save).toThrow(
    'Line 2, Thaums of Distance: no column gives it.',
  );
});

test('Words come from a PDF, with their die and their meanings', () => {
  const text = 'Acts\nd10 Act Ancient Dwarvish Encanic Meaning\n1 Bind Binda Ligo Hold it for 2 rounds';
  expect(pasteInto('forms', text).save()).toEqual({
    acts: [['Bind', 'Binda', 'Ligo', 'Hold it for 2 rounds']],
  });
  const meanings = pasteInto('forms', 'Round Like A Ball\nA low cloud', { column: 3 }).save().forms;
  expect(meanings.slice(0, 2).map((cells) => cells[3])).toEqual(['Round Like A Ball', 'A low cloud']);
});

test('a Trade’s “Shape + 1” is a given Word and one to roll', () => {
  const text = 'Profession|Trade|Acts|Materials|Forms|Wellspring\nPriest|Monk|Shape + 1|2|Fog|6';
  expect(pasteInto('trades', text).save().trades).toEqual([
    ['Monk', 'Priest', expect.stringMatching(/^Shape,? Fog$/), '1', '2', '0', '6', 'No'],
  ]);
});

test.each([
  [
    'sizes',
    'Size Thaums\nCoin 0\nCart four\nHouse 9',
    'Line 3: “Cart four” does not read as “Size” and “Thaums”',
  ],
  ['sizes', 'Coin 0\nHuge five', 'Line 2: “Huge five” does not read as'],
  ['sizes', 'Size Example Cost\nTiny a coin 1', 'more than one way'],
  ['sizes', 'Size Thaums\nCoin 0\nLarge\ncart 4', 'Line 3: “Large” does not read as'],
  ['sizes', 'Size Thaums Distance Thaums\nCart four 120 ft 3', 'Line 2: “Cart four 120 ft 3” does not read'],
  ['distances', 'Up to Thaums\n5 ft 0\nOver 1 mile 20', 'Line 3: “Over 1 mile 20” does not read as'],
  [
    'trades',
    'Trade Profession Wellspring\nHedge witch Priest 8',
    'more than one way. Put | between its cells',
  ],
  ['forms', 'Word Dwarvish Encanic Meaning\nCone Wide and hot', 'Line 2: “Cone Wide and hot” does not read'],
  [
    'distances',
    'Up to\tThaums\n\nUnder 30 ft\t1',
    'Line 3, Up to of Distance: “Under 30 ft” is not a distance',
  ],
  [
    'distances',
    'Up to\tThaums\n30 ft\t1\n20 ft\t2',
    'Line 3, Up to of Distance: “20 ft”. Each bound must be',
  ],
  ['sizes', 'Size\tThaums\n"Big\ncart"\t1\nCoin\t—', 'Line 4, Thaums of Size: it is empty. Fill it in'],
  ['sizes', 'Size\tThaums\nCoin\t1\nThaums\tSize\n2\tCart', 'Line 4: a second Size table starts here'],
  ['sizes', 'Size\tDistance\tThaums\tThaums\nHand\t5 ft\t3\t0', '“Thaums” stands twice beside Distance'],
  ['sizes', `Size\tThaums\n${'Coin\t1\n'.repeat(501)}`, 'can have 500. Delete the lines from line 502 on'],
])('a refusal names the line, the value and the fix: %s, case %#', (name, text, reason) => {
  expect(() => pasteInto(name, text).save()).toThrow(reason);
});

test.each([
  ['0,5', '1.200', '.'],
  ['0,5', '1,200', ','],
  ['1', '1.200', '.'],
  ['1 m', '1,200 m', ','],
])('beside %s, %s is asked about', (first, second, separator) => {
  const text = `Up to\tThaums\n${first}\t0\n${second}\t1`;
  expect(pasteInto('distances', text).question).toMatchObject({ line: 3, separator, asDecimals: '1.2' });
  const read = (meaning) => {
    const campaign = new Table();
    pasteInto('distances', text, { campaign, separators: { [separator]: meaning } }).save();
    return campaign.state.rules.distances[1].feet * (second.endsWith('m') ? 0.3048 : 1);
  };
  expect(read('thousands')).toBeCloseTo(1200, 1);
  expect(read('decimals')).toBeCloseTo(1.2, 1);
});

test('a separator that the other figures explain is not asked about', () => {
  expect(
    paste('distances', 'Up to|Thaums\n0.5|0\n1.250|1\n1,200|2')
      .saved()
      .map(([feet]) => feet),
  ).toEqual(['0.5 ft', '1.25 ft', '1,200 ft']);
});

test('an empty width leaves a Size as wide as it was, and a new one undrawn', () => {
  expect(paste('sizes', 'Size|Thaums|Across\nHouse|8|\nRoom|5|–\nBarn|9|').saved()).toEqual([
    ['House', '8', '60 ft'],
    ['Room', '5', '30 ft'],
    ['Barn', '9', ''],
  ]);
});

test('price tables of any lengths read the same with tabs, bars or spaces, side by side or stacked', () => {
  const cost = fc.integer({ min: 0, max: 400 });
  const rising = fc
    .uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 6 })
    .map((bounds) => bounds.toSorted((a, b) => a - b));
  const names = fc.subarray(['Coin', 'Large cart', 'Small keep', 'Town square', 'Ship'], { minLength: 1 });
  const arbitrary = fc.record({
    firsts: fc.tuple(names, rising, rising),
    costs: fc.array(cost, { minLength: 18, maxLength: 18 }),
    gap: fc.constantFrom('\t', ' | ', ' '),
    isStacked: fc.boolean(),
    into: fc.constantFrom('sizes', 'distances', 'times'),
  });
  const property = fc.property(arbitrary, ({ firsts, costs, gap, isStacked, into }) => {
    const tables = ['Size', 'Distance', 'Time'].map((title, t) => [
      [title, 'Thaums'],
      ...firsts[t].map((first, r) => [`${first}${['', ' ft', ' seconds'][t]}`, costs[t * 6 + r]]),
    ]);
    const beside = Array.from({ length: 7 }, (_, r) => tables.flatMap((rows) => rows[r] ?? ['', '']));
    const lines = (isStacked ? tables.flat() : beside).map((cells) => cells.join(gap));
    const campaign = new Table();
    pasteInto(into, lines.map((line) => (gap === ' | ' ? `| ${line} |` : line)).join('\n'), {
      campaign,
    }).save();
    const { sizes, distances, times } = campaign.state.rules;
    const saved = [sizes, distances, times].map((rows) =>
      rows.map((row) => [row.name ?? row.feet ?? row.seconds, row.thaums]),
    );
    expect(saved).toEqual(firsts.map((each, t) => each.map((first, r) => [first, costs[t * 6 + r]])));
  });
  fc.assert(property, { seed: 35, numRuns: 60 });
});

test('bare distances under a heading that is not understood are asked about, and read once it has a unit', () => {
  const text = (heading) => `${heading};Kosten\n3;0\n30;1`;
  expect(() => pasteInto('distances', text('Entfernung in Metern'))).toThrow(/Line 2: .*feet or metres/);
  expect(pasteInto('distances', text('Entfernung (m)')).save().distances).toEqual([
    ['9.84 ft', '0'],
    ['98.43 ft', '1'],
  ]);
});

test.each(['\t', ' '])('fractions are read, between %j', (gap) => {
  function paste(name, ...cells) {
    const text = [`Up to${gap}Thaums`, ...cells.map((cell) => `${cell}${gap}2`)].join('\n');
    const saved = pasteInto(name, text).save();
    return saved[name].map(([bound]) => bound);
  }
  expect(paste('distances', '1/4 mile', '½ mile', '1½ miles')).toEqual(['1,320 ft', '2,640 ft', '7,920 ft']);
  expect(paste('times', '1/2 hour', '1½ hours')).toEqual(['30 minutes', '1 hour 30 minutes']);
});
