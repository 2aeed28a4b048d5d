import { expect, test } from 'vitest';
import { matchColumns, remapped } from '../../src-renderer/rules/paste/columns';
import { pastedRows } from '../../src-renderer/rules/paste/rows';
import { bodyOf, readSheet } from '../../src-renderer/rules/paste/sheet';
import { Table } from '../support/play';

const tableOf = (campaign, name) => campaign.ask('rules.tables').find((each) => each.name === name);
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells.map(({ text }) => text));

/** Pastes text, in which `|` stands for a tab, and takes what is offered. `saved` is what the rules then hold. */
function paste(name, text, { row = 0, column = 0 } = {}) {
  const campaign = new Table();
  const table = tableOf(campaign, name);
  const rows = cellsOf(table).map((cells, place) => ({ id: table.rows[place].id, cells }));
  const blank = { id: null, cells: table.fields.map(({ choices }) => choices?.[0] ?? '') };
  const sheet = readSheet(text.replaceAll('|', '\t'), table);
  const pasted = bodyOf(sheet, sheet.headings !== 'unlikely', table);
  const names = rows.map(({ cells }) => cells[0]);
  const matched = matchColumns(pasted, table, names, column);
  const from = matched.mapping.includes(0) ? null : row;
  const result = pastedRows(pasted, matched.mapping, { table, rows, blank, from });
  function saved() {
    campaign.do('rules.edit', { table: name, rows: result.rows });
    return cellsOf(tableOf(campaign, name));
  }
  return { ...pasted, ...matched, ...result, saved };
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
  expect(paste('forms', 'Word|Meaning').body).toEqual([]);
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
