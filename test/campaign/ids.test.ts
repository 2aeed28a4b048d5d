// Things are held together by id, so a name can change.
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { namesOf } from '#shared/format/text';
import { writeRulePack } from '#main/campaign/house-rules/pack';
import { condition, delay, FIREBALL, HIT, named, Table, tavern } from '../support/play';
import { exportLog } from '../support/exports';

const draftOf = (table, casterId, draft) => ({
  ...blankWellspring(table.state.rules, casterId),
  ...FIREBALL,
  ...draft,
});
const quoteOf = (table, draft) => table.ask('cast.quote', { draft, opposed: false });
function recall(table, id) {
  const page = table.state.written.get(id);
  return page
    ? [table.ask('book.spell', { casterId: page.character.id, pageId: id })]
    : table.ask('cast.recall', { id });
}
const save = (table, casterId, draft) =>
  table.do('page.write', { name: 'Ward', draft: draftOf(table, casterId, draft) });
const missed = (table, name) => table.ask('rules.tables').find((each) => each.name === name).missed;
const stand = (table, scope) =>
  table.do('standing.add', { alteration: { reason: 'Dry', amount: 2, unit: 'thaums' }, scope, until: null });
const CLEVER = { reason: 'Clever', amount: -1, unit: 'thaums', presetId: 'preset-clever' };

test('sheets, written pages, Trades and standing Alterations follow a renamed Word, and past casts keep theirs', () => {
  const { table, mira } = tavern();
  stand(table, { kind: 'word', id: null, name: 'Heat' });
  const saved = save(table, mira, {});
  for (let cast = 0; cast < 3; cast++) table.wellspring(mira, { ...FIREBALL, price: 0 }, HIT);
  table.editRule('materials', 0, 0, 'Fire');
  table.editRule('materials', 2, 0, 'Bone');
  const [draft] = recall(table, saved);
  expect(quoteOf(table, draft)).toMatchObject({
    words: 'Conjure Fire Orb',
    cost: 6,
    advice: [],
    suggestions: [{ presetId: 'preset-familiar' }],
  });
  expect([namesOf(table.card(mira).sheet.wellspring.words), table.view.standing[0].scope.name]).toEqual([
    ['Conjure', 'Fire', 'Orb', 'Shape'],
    'Fire',
  ]);
  expect(namesOf(table.ask('words.starting', { tradeId: 'trade-healer' }).words.given)).toEqual([
    'Shape',
    'Bone',
    'Fog',
  ]);
  expect(table.view.latest[0].text).toBe('cast Conjure Heat Orb at Bandit');
});

test('a written page follows its Size, its preset and the usual Position', () => {
  const { table, mira } = tavern();
  const saved = save(table, mira, { sizeId: 'size-room', seconds: 600, feet: 0, alterations: [CLEVER] });
  const quote = () => quoteOf(table, recall(table, saved)[0]);
  table.editRule('sizes', 4, 0, 'Chamber');
  expect(quote()).toMatchObject({ cost: 10, backlash: { chance: 0 } });
  table.editRule('presets', 2, 1, '-3');
  table.editTable('positions', (rows) =>
    rows.map(({ id, cells }) => ({ id, cells: cells.with(2, cells[0] === 'Desperate' ? 'Yes' : 'No') })),
  );
  expect(quote().cost).toBe(8);
  expect([quote(), quoteOf(table, draftOf(table, mira))].map(({ backlash }) => backlash.chance > 0)).toEqual([
    true,
    true,
  ]);
});

test('removing a row says what uses it, nothing falls back, and putting it back mends that', () => {
  const { table, mira } = tavern();
  const saved = save(table, mira, { sizeId: 'size-room' });
  table.editRule('sizes', 4, 0, 'Chamber');
  table.editTable('sizes', (rows) => rows.toSpliced(4, 1));
  const warning = 'Chamber is gone from the rules, but is used by Ward in Mira’s book.';
  expect([missed(table, 'sizes'), table.lines({ housekeeping: true })[0].details[1].text]).toEqual([
    [warning],
    warning,
  ]);
  expect(() => quoteOf(table, recall(table, saved)[0])).toThrow('Size is no longer in the rules');
  table.editTable('sizes', (rows) => [...rows, { id: null, cells: ['chamber', '7'] }]);
  expect([missed(table, 'sizes'), quoteOf(table, recall(table, saved)[0]).price.size]).toEqual([[], 7]);
});

test('a pack renames by id, matches by name without one, and says what a removed row is used by', () => {
  const [other, { table, mira }] = [new Table(), tavern()];
  const preview = (text) => table.ask('rules.preview', { fileName: 'pack.json', bytes: Buffer.from(text) });
  other.editRule('materials', 0, 0, 'Fire');
  const pack = writeRulePack(other.state);
  expect(preview(pack.replace(/"id": ".*",/g, '')).changes).toMatchObject([
    { table: 'Materials', missed: ['Heat is gone from the rules, but is used by Mira’s sheet.'] },
  ]);
  table.do('rules.import', { rules: preview(pack).rules });
  expect(namesOf(table.card(mira).sheet.wellspring.words)).toContain('Fire');
});

test('a new row never takes the id of one that was renamed', () => {
  const { table, mira } = tavern();
  table.editRule('materials', 0, 0, 'Fire');
  table.editTable('materials', (rows) => [...rows, { id: null, cells: ['Heat', '', ''] }]);
  expect(quoteOf(table, draftOf(table, mira)).advice).toEqual(['Mira does not know Heat.']);
});

test('a renamed caster is one caster everywhere, and two Torches stay two', () => {
  const table = new Table();
  const mira = table.caster('Mria', 'Healer', 'Conjure Heat Orb');
  for (let twice = 0; twice < 2; twice++) table.source('Torch', 'Torch', null, mira);
  stand(table, { kind: 'character', id: mira, name: 'Mria' });
  table.wellspring(
    mira,
    { ...FIREBALL, delay: { ...delay(condition('Dusk')), holder: { kind: 'passed', ...named('Mria') } } },
    HIT,
  );
  expect(table.lines({ search: 'mira' })).toEqual([]);
  table.rename(mira, 'Mira');
  table.wellspring(mira, { ...FIREBALL, price: 0 }, HIT);
  const [casts, paid] = table.ask('ledger.recap', { session: 1, players: false }).sections.slice(3);
  expect(casts.items).toEqual([{ label: 'Mira', text: '2 casts: 2 successes' }]);
  expect(paid.items.map(({ label }) => label)).toEqual(['Torch', 'Torch', 'Mira’s Wellspring']);
  expect(['mira', 'mria'].map((search) => table.lines({ search, kind: 'cast' }).length)).toEqual([2, 1]);
  expect([table.view.waiting[0].whereabouts, table.view.standing[0].scope.name]).toEqual([
    'passed on to Mira',
    'Mira',
  ]);
  const log = exportLog(table.ledger, { format: 'csv', session: null, players: false });
  expect(log.replaceAll('Mira was Mria', '')).not.toContain('Mria');
});

test('Undo, Cast again and a written page give a spell back as it was declared', () => {
  const { table, mira } = tavern();
  const waivedIds = [stand(table, { kind: 'character', id: mira, name: 'Mira' })];
  table.lay(table.magician(), [condition('Incense')]);
  const shared = { ...condition('Incense'), sharedId: table.view.waiting[0].conditions[0].id };
  const draft = draftOf(table, mira, {
    sizeId: 'size-hand',
    waivedIds,
    draws: 'safe',
    positionId: 'position-desperate',
    hindrances: ['silenced'],
    alterations: [CLEVER],
    delay: delay(shared, condition('Robes')),
  });
  const ids = [save(table, mira, draft), table.wellspring(mira, draft, HIT)];
  // A waiver is for one cast.
  expect(ids.map((id) => recall(table, id))).toEqual([[{ ...draft, waivedIds: [] }], [draft]]);
  table.undo();
  expect(recall(table, ids[1])).toEqual([draft]);
});

test('every side of opposed spells comes back', () => {
  const table = new Table();
  const sides = ['Ezekiel', 'Vera'].map((name, index) => {
    const characterId = table.magician(name);
    return table.side(characterId, {
      focusIds: [table.do('focus.consecrate', { characterId, name: 'Bone' })],
      extra: 2 - index,
      things: [{ label: 'Object', count: 2 }],
    });
  });
  const id = table.do('cast.normality', { sides });
  table.undo();
  expect(recall(table, id)).toEqual(sides.map(({ draft }) => draft));
});
