import { expect, test } from 'vitest';
import { blankTrap } from '#shared/blanks';
import { ref } from '#shared/model/basics';
import { ledgerOf, parseCampaign, serialise } from '#main/storage/format';
import { exportLog, playersView } from '../support/exports';
import { at, condition, Table } from '../support/play';

const PICTURE = { file: `${'0'.repeat(64)}.png`, name: 'crypt.png', width: 1000, height: 1000 };

const zone = (table, change = {}) => ({
  kind: 'near',
  scene: ref(table.state.scenes.get(table.state.sceneId)),
  point: at(0),
  feet: 10,
  who: 'others',
  ...change,
});
function trap(table, { rule = zone(table), name = 'Glyph', ...change } = {}) {
  const delay = { ...blankTrap().delay, name, conditions: [condition('Someone comes near', rule)] };
  return table.do('spell.prepare', { ...blankTrap(), effect: 'Frost', delay, ...change });
}
const token = (table, name, spot, more = {}) =>
  table.do('token.add', { name, secret: false, at: spot, ...more });
const move = (table, markerId, to) => table.do('marker.move', { markerId, to });
const due = ({ view: { due } }) => ({
  fired: due.firings.map(({ id }) => id),
  offered: due.offers.map(({ id }) => id),
});
const NOTHING = { fired: [], offered: [] };
const reopened = ({ ledger }) => Table.on(ledgerOf(parseCampaign(Buffer.concat(serialise(ledger)))));
const shown = ({ ledger }) =>
  JSON.stringify(playersView(ledger)) + exportLog(ledger, { format: 'json', session: null, players: true });

test('an altar is in the zone until it is made a thing, and then the trap fires for whoever walks in', () => {
  const table = new Table();
  const mira = table.magician('Mira');
  const tokenId = token(table, 'Altar', at(0));
  const inside = (rule) => table.ask('map.inZone', { rule, makerId: null }).map(({ name }) => name);
  const glyph = trap(table);
  expect([inside(zone(table)), table.view.waiting[0].outlook]).toEqual([
    ['Altar'],
    expect.stringContaining('Altar'),
  ]);
  table.do('token.edit', { tokenId, name: 'Altar', secret: false, stance: 'thing' });
  expect(inside(zone(table, { who: 'anyone' }))).toEqual([]);
  expect(inside(zone(table, { who: { id: tokenId, name: 'Altar' } }))).toEqual(['Altar']);
  move(table, mira, at(50));
  expect(due(table)).toEqual({ fired: [glyph], offered: [] });
});

function posted() {
  const table = new Table();
  table.do('scene.add', { name: 'Crypt', copyOf: null });
  const glyph = trap(table);
  const ghoul = token(table, 'Ghoul', at(500));
  move(table, ghoul, at(20));
  return { table, glyph, ghoul };
}

test('a move backstage offers the firing, which outlasts a restart and comes back on Undo', () => {
  const { table, glyph } = posted();
  expect([due(reopened(table)), table.state.sessions.size]).toEqual([{ fired: [], offered: [glyph] }, 0]);
  table.do('spell.fire', { spellId: glyph });
  expect([due(table), table.view.due.firings[0].by]).toEqual([{ fired: [glyph], offered: [] }, 'Ghoul']);
  table.undo();
  expect(due(table).offered).toEqual([glyph]);
  table.undo();
  expect(due(table)).toEqual(NOTHING);
});

test('once an offer is declined, the spell waits until a condition has lapsed', () => {
  const { table, glyph, ghoul } = posted();
  table.do('spell.decline', { spellId: glyph });
  expect(() => table.do('spell.decline', { spellId: glyph })).toThrow('not about to fire');
  table.do('scene.show', { sceneId: table.state.sceneId });
  table.do('clock.advance', { seconds: 60 });
  move(table, ghoul, at(30));
  expect(due(table)).toEqual(NOTHING);
  move(table, ghoul, at(500));
  move(table, ghoul, at(30));
  expect(due(table).fired).toEqual([glyph]);
});

test('an offer goes when its zone is left', () => {
  const { table, ghoul } = posted();
  move(table, ghoul, at(500));
  expect(due(table)).toEqual(NOTHING);
});

test.each([
  ['a change of scale', (table) => table.do('scene.scale', { from: at(0), to: at(1000), feet: 10 })],
  ['a picture of another width', (table) => table.do('scene.image', { image: PICTURE, feet: 10 })],
  ['a new token', (table) => token(table, 'Rat', at(0))],
])('%s on stage only offers the firing', (_, change) => {
  const table = new Table();
  table.do('scene.image', { image: PICTURE, feet: 100 });
  token(table, 'Ghoul', at(300));
  const glyph = trap(table);
  change(table);
  expect(due(table)).toEqual({ fired: [], offered: [glyph] });
});

test.each([5, 10, 25])('on stage the party and a pack stand clear of a zone of %i ft', (feet) => {
  const table = new Table();
  for (const name of ['Mira', 'Tam', 'Ash', 'Wren']) table.magician(name);
  trap(table, { rule: zone(table, { feet }) });
  table.do('scene.gather', { at: at(0) });
  token(table, 'Rat', at(0), { count: 5 });
  expect([table.view.scene.markers.length, due(table)]).toEqual([9, NOTHING]);
});

test('the party stand clear of a zone that has moved with its marker', () => {
  const table = new Table();
  for (const name of ['Mira', 'Tam']) table.magician(name);
  const idol = token(table, 'Idol', at(900), { stance: 'thing' });
  trap(table, { rule: zone(table, { point: at(900), of: { id: idol, name: 'Idol' } }) });
  move(table, idol, at(0));
  table.do('scene.gather', { at: at(0) });
  expect(due(table)).toEqual(NOTHING);
});

test('a duplicated scene has its traps, each as secret as its original, and none known before the scene is', () => {
  const table = new Table();
  const first = table.state.sceneId;
  const ghoul = token(table, 'Ghoul', at(500));
  const glyph = trap(table, { rule: zone(table, { who: { id: ghoul, name: 'Ghoul' } }), things: 4 });
  trap(table, { name: 'Tripwire', rule: zone(table, { point: at(-900) }), secret: false });
  const before = shown(table);
  const sceneId = table.do('scene.add', { name: 'Later', copyOf: first });
  const copies = table.view.waiting.filter(({ conditions }) => conditions[0].rule.scene.id === sceneId);
  expect(copies.map(({ name, secret }) => [name, secret])).toEqual([
    ['Glyph', true],
    ['Tripwire', false],
  ]);
  expect([shown(table), due(table), reopened(table).state]).toEqual([before, NOTHING, table.state]);

  table.do('scene.show', { sceneId });
  const spellId = copies[0].id;
  move(table, table.view.scene.tokens[0].id, at(0));
  expect([due(table).fired, table.state.spells.get(glyph).status]).toEqual([[spellId], 'waiting']);
  expect(shown(table)).not.toContain('Glyph');
  table.do('spell.record', { spellId, by: 'Ghoul', what: '', reveal: true });
  expect([shown(table), table.state.secrets.has(glyph)]).toEqual([expect.stringContaining('Glyph'), true]);
});

test('a removed scene takes the spells that lie there, and leaves one that its maker carries', () => {
  const table = new Table();
  const maker = table.magician();
  const sceneId = table.do('scene.add', { name: 'Crypt', copyOf: null });
  trap(table);
  trap(table, { rule: { kind: 'manual' } });
  const carried = table.lay(maker, [condition('Near', zone(table))]);
  table.do('scene.remove', { sceneId });
  expect(table.view.waiting.map(({ id }) => id)).toEqual([carried]);
  table.undo();
  expect(table.view.waiting).toHaveLength(3);
});

test('the copy of a cast ward goes if the cast is reversed', () => {
  const table = new Table();
  const delay = { ...blankTrap().delay, name: 'Ward', conditions: [condition('Near', zone(table))] };
  const castId = table.normality(table.magician(), { delay }, [6]);
  table.do('scene.add', { name: 'Later', copyOf: table.state.sceneId });
  table.do('spell.fire', { spellId: table.view.waiting.find(({ id }) => id !== castId).id });
  table.do('cast.reverse', { castId });
  expect([table.view.waiting, due(reopened(table))]).toEqual([[], NOTHING]);
});
