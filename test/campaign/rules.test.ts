import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksOf } from '#main/campaign/house-rules/marks';
import { writeRulePack } from '#main/campaign/house-rules/pack';
import { DEFAULT_RULES } from '#main/rules/rule-sets';
import { FIREBALL, HIT, Table, tavern } from '../support/play';

const shown = (table, name) => table.ask('rules.tables').find((each) => each.name === name);
const preview = (table, text) =>
  table.ask('rules.preview', { fileName: 'pack.json', bytes: Buffer.from(text) });

test('an edit prices the next cast, is marked, leaves the past alone, and can be reset', () => {
  const { table, mira } = tavern();
  table.wellspring(mira, FIREBALL, HIT);
  const past = table.view.latest[0];
  table.editRule('sizes', 2, 1, '5');
  table.wellspring(mira, FIREBALL, HIT);
  expect([table.view.latest[0].aside, table.view.latest[1]]).toEqual(['7 Thaums', past]);
  expect(shown(table, 'sizes').rows[2].cells.map(({ mark }) => mark)).toEqual([
    'Stand-in',
    'Yours',
    'Stand-in',
  ]);
  table.do('rules.reset', { table: 'sizes' });
  expect(table.state.rules).toEqual(DEFAULT_RULES);
});

test('no Stand-in figure is marked as the rulebook’s', () => {
  const table = new Table();
  expect(shown(table, 'trades').rows.map((row) => row.cells[6].mark)).toEqual([
    'Rulebook',
    ...Array(7).fill('Stand-in'),
  ]);
  expect(shown(table, 'materials').rows.map(({ cells }) => cells[0].mark)).toEqual([
    ...Array(3).fill('Rulebook'),
    ...Array(5).fill('Stand-in'),
  ]);
  expect(shown(table, 'presets').rows[0].cells.map(({ mark }) => mark)).toEqual([
    'Rulebook',
    'Stand-in',
    'Stand-in',
    'Stand-in',
  ]);
});

test('a table is marked once, and a cell or a column only where it differs', () => {
  const table = new Table();
  const others = ({ columns, rows }) => [...columns, ...rows.flatMap(({ row, cells }) => [row, ...cells])];
  const marked = (name) => [
    shown(table, name).marks.table,
    ...others(shown(table, name).marks).filter(Boolean),
  ];
  expect(marked('sizes')).toEqual(['Stand-in']);
  expect(marked('acts')).toEqual(['Rulebook', 'Stand-in']);
  table.editRule('sizes', 2, 1, '5');
  expect(marked('sizes')).toEqual(['Stand-in', 'Yours']);
});

test('the nearest mark to a cell is always its own provenance', () => {
  const mark = fc.constantFrom('Rulebook', 'Ruling', 'Stand-in', 'Yours');
  const row = fc.array(fc.record({ text: fc.constantFrom('', 'x', 'y'), mark }), {
    minLength: 3,
    maxLength: 3,
  });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    const { table, columns, rows: marks } = marksOf(rows);
    const nearest = (r, c) => marks[r].cells[c] ?? marks[r].row ?? columns[c] ?? table;
    expect(rows.map((cells, r) => cells.map(({ text }, c) => text && nearest(r, c)))).toEqual(
      rows.map((cells) => cells.map(({ text, mark }) => text && mark)),
    );
  });
  fc.assert(property, { seed: 35 });
});

test.each([
  ['distances', 2, 0, '30', 'feet', 'greater than the one above'],
  ['times', 1, 0, 'soon', 'seconds', 'not a length of time'],
  ['acts', 0, 2, 'HEAT', 'encanic', 'already among the Materials'],
  ['forms', 1, 0, 'sja', 'word', 'already among the Acts, as Scry'],
  ['forms', 1, 0, 'Two words', 'word', 'space'],
  ['sizes', 3, 1, '-1', 'thaums', 'at least 0'],
  ['sizes', 3, 0, 'hand', 'name', 'already has this name'],
  ['trades', 0, 2, 'Levitate', 'given', 'in no Word list'],
  ['wellspring', 0, 3, '6', 'cast', 'at most 5'],
])('%s row %i column %i refuses “%s” at the cell', (name, row, index, text, column, reason) => {
  expect(() => new Table().editRule(name, row, index, text)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(reason), cell: { row, column } }),
  );
});

test('a rule pack carries edits to another campaign, however an editor saved it', () => {
  const [first, second] = [new Table(), new Table()];
  first.editRule('distances', 6, 0, '2 miles');
  const pack = writeRulePack(first.state);
  const { rules, changes } = preview(second, `\ufeff${pack.replaceAll('\n', '\r\n')}`);
  expect(changes).toEqual([
    { table: 'Distance', removed: ['5,280 ft · Thaums: 12'], added: ['10,560 ft · Thaums: 12'], missed: [] },
  ]);
  second.do('rules.import', { rules });
  expect(second.state.rules).toEqual(first.state.rules);
  expect(() => preview(second, pack.replace('"version": 2', '"version": 3'))).toThrow('newer Grimoire');
  expect(() => preview(second, pack.replace('10560', '1'))).toThrow('Distance, row 7: Each bound');
  expect(() => preview(second, pack.replace('10560', '"far"'))).toThrow(
    'Distance, row 7: “Feet” must be a number.',
  );
  expect(() => preview(second, pack.replace('"version": 2', '"version": "2"'))).toThrow('“Version” must be');
  expect(() => preview(second, 'null')).toThrow('not a Grimoire rule pack');
});

test('a campaign of one system has no table of the other', () => {
  const table = new Table();
  table.do('campaign.setup', { name: 'Test', systems: ['normality'], units: 'ft' });
  expect(table.ask('rules.tables').map(({ name }) => name)).toEqual(['normalityPresets', 'normality']);
});
