import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { namesOf } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { at, FIREBALL, HIT, MISS, named, tavern } from '../support/play';

const quote = (table, casterId, draft) =>
  table.ask('cast.quote', {
    draft: { ...blankWellspring(table.state.rules, casterId), ...FIREBALL, ...draft },
    opposed: false,
  });
const rule = (table, ruling) => table.rule(table.view.results[0].castId, ruling);

test('the Fireball takes 3 from the hearth and 1 from the Wellspring', () => {
  const { table, mira, left, thaums } = tavern();
  table.wellspring(mira, FIREBALL, HIT);
  expect([thaums(), left()]).toEqual([7, 2]);
  expect(table.detail('Paid')).toBe('3 from Tavern hearth (20 ft); 1 from the Wellspring (8 → 7)');
});

test('a refused cast says why and changes nothing', () => {
  const { table, mira, hearth } = tavern();
  const before = structuredClone(table.state);
  expect(() => table.wellspring(mira, { ...FIREBALL, draws: [{ sourceId: hearth, thaums: 4 }] })).toThrow(
    'Tavern hearth can give 3 Thaums from there, not 4.',
  );
  expect(() => table.wellspring(mira, FIREBALL, [6, 6])).toThrow(
    'The pool is 5 dice, but you typed 2 faces.',
  );
  expect(() => table.wellspring(mira, { ...FIREBALL, seconds: null })).toThrow('name a price');
  expect(() => table.wellspring('nobody', FIREBALL)).toThrow('That character does not exist.');
  expect(table.state).toEqual(before);
});

test('advice and suggestions appear, and price nothing', () => {
  const { table, mira } = tavern();
  const odd = quote(table, mira, { words: 'Light Evoke shift', hindrances: ['silenced'] });
  expect(odd.advice.join(' ')).toMatch(
    /telekinesis.*does not know Light and Evoke.*out of order.*illusion.*cannot speak/,
  );
  expect(odd).toMatchObject({ cost: 4, problem: null, suggestions: [{ presetId: 'preset-beyond-ability' }] });
  for (const words of ['Conjure Heat Orb', 'vocare heat orb', 'HEIMTA, Heat, Orb']) {
    expect(quote(table, mira, {}).suggestions).toEqual([]);
    table.wellspring(mira, { ...FIREBALL, words, price: 0 });
  }
  expect(quote(table, mira, {}).suggestions).toEqual([
    { presetId: 'preset-familiar', why: 'Mira has cast these Words 3 times.' },
  ]);
});

test('an overrule stands in place of the cast, keeps both figures and the dice, and is one undo step', () => {
  const { table, mira, left } = tavern();
  table.wellspring(mira, { ...FIREBALL, price: 5, positionId: 'position-desperate' }, MISS);
  expect(table.card(mira)).toMatchObject({ harm: [{ level: 3 }], wellspring: { slippage: 1 } });
  rule(table, { outcome: 'partial', complication: 'The rafters catch' });
  expect(table.card(mira)).toMatchObject({ harm: [], wellspring: { thaums: 6, slippage: 0 } });
  expect([table.detail('Overruled'), table.detail('Dice'), left()]).toEqual([
    'price 4 → 5; outcome failure → partial',
    '5 3 2 4 1: 0 sixes (table dice)',
    2,
  ]);
  expect(table.lines({ kind: 'cast' })).toHaveLength(1);
  table.undo();
  expect(table.card(mira).harm).toMatchObject([{ level: 3 }]);
});

test('the Director places Harm, deals it to the target, and it costs dice until healed', () => {
  const { table, mira } = tavern();
  const tobin = table.caster('Tobin', 'Scout', 'Evoke');
  table.wellspring(mira, { ...FIREBALL, targets: [named('tobin')] }, HIT);
  rule(table, {
    severe: true,
    placement: { harm: 3, marks: Array(3).fill({ level: 1, kind: 'mental' }) },
    dealt: [{ target: named(''), amount: 2, kind: 'physical' }],
  });
  expect([mira, tobin].map((id) => table.card(id).harm.map(({ level }) => level))).toEqual([[1, 1, 2], [2]]);
  expect(quote(table, mira, {}).pool.dice).toBe(1);
  table.do('character.heal', { characterId: mira, harmId: table.card(mira).harm[2].id });
  expect(quote(table, mira, {}).pool.dice).toBe(3);
});

test('standing Alterations apply by scope, can be waived, and run out', () => {
  const { table, mira } = tavern();
  const stand = (reason, amount, scope, until = null) =>
    table.do('standing.add', { alteration: { reason, amount, unit: 'thaums' }, scope, until });
  const curse = stand(
    'Cursed valley',
    2,
    { kind: 'scene', ...ref(table.view.scenes[0]) },
    table.state.clock + 60,
  );
  stand('Dry air', 4, { kind: 'word', id: null, name: 'vocare' });
  stand('Blessed', -1, { kind: 'character', id: mira, name: 'Mira' });
  expect(
    [{}, { words: 'Shape Heat Orb' }, { waivedIds: [curse] }].map((draft) => quote(table, mira, draft).cost),
  ).toEqual([9, 5, 7]);
  table.wellspring(mira, {
    ...FIREBALL,
    waivedIds: [curse],
    alterations: [{ reason: 'Clever', amount: -1, unit: 'thaums', presetId: null }],
  });
  expect(table.detail('Alterations')).toBe(
    'Cursed valley +2 (waived); Dry air +4 (standing); Blessed −1 (standing); Clever −1',
  );
  expect(table.ask('ledger.granted')).toEqual([
    {
      id: mira,
      name: 'Mira',
      eased: 2,
      hardened: 1,
      reasons: ['Dry air +4', 'Blessed −1', 'Clever −1'].map((text) => ({ text, times: 1 })),
    },
  ]);
  table.do('clock.advance', { seconds: 60 });
  expect(quote(table, mira, {}).cost).toBe(7);
});

test('a spell expires once however far the clock jumps, a tended Source refills, and undo brings both back', () => {
  const { table, mira, left } = tavern();
  table.wellspring(mira, { ...FIREBALL, seconds: 60 }, HIT);
  table.do('clock.advance', { seconds: 59 });
  expect(table.view.active).toMatchObject([{ left: 1 }]);
  table.do('clock.advance', { seconds: 1e9 });
  expect(table.view.latest[0].after).toEqual([
    'Conjure Heat Orb ran out on Day 1, 08:01',
    'Tavern hearth was full again on Day 1, 08:10',
  ]);
  table.do('clock.advance', { seconds: 1e9 });
  expect([table.view.latest[0].after, table.view.active, left()]).toEqual([[], [], 5]);
  table.undo();
  table.undo();
  expect([table.view.active.length, left()]).toEqual([1, 2]);
});

test('a proposal leaves a secret Source alone', () => {
  const { table, mira, hearth } = tavern();
  table.do('secret.set', { id: hearth, secret: true });
  expect(quote(table, mira, {}).sources).toMatchObject([{ reach: 3, draw: 0 }]);
});

test('distances follow the map, the scale, a carrier and a typed override, and the ledger keeps the old ones', () => {
  const { table, mira, hearth } = tavern();
  const reaches = (moving = null) =>
    table
      .ask('map.survey', { casterId: mira, targetIds: [], moving })
      .sources.map(({ feet, reach, typed }) => [feet, reach, typed]);
  expect(reaches({ id: mira, at: at(300) })).toEqual([[30, 2, false]]);
  table.do('token.add', { name: 'Bandit', secret: false, at: at(200, 400) });
  const cast = table.wellspring(mira, { ...FIREBALL, feet: null, draws: [] }, HIT);
  table.do('scene.scale', { from: at(0), to: at(0, 200), feet: 10 });
  table.source('Torch', 'Torch', null, mira);
  expect(reaches()).toEqual([
    [10, 4, false],
    [0, 2, false],
  ]);
  table.do('source.distance', { sourceId: hearth, characterId: mira, feet: 39.999 });
  expect(reaches()[0]).toEqual([40, 1, true]);
  table.do('source.light', { sourceId: hearth, lit: false });
  expect(reaches()[0]).toEqual([40, 0, true]);
  expect(table.ledger.find(cast).fact).toMatchObject({ feet: 40, cost: 5 });
});

test('the overlay shows what a caster would draw standing in each cell', () => {
  const { table, mira } = tavern();
  table.source('Bonfire', 'Bonfire', at(430, 170));
  const { totals } = table.ask('map.overlay', {
    casterId: mira,
    moving: null,
    box: { x: -700, y: -700, width: 2400, height: 1600 },
    columns: 24,
    rows: 16,
  });
  const standing = (cell) => ({
    id: mira,
    at: at(-650 + (cell % 24) * 100, -650 + Math.floor(cell / 24) * 100),
  });
  expect(totals).toEqual(
    totals.map(
      (_, cell) => table.ask('map.survey', { casterId: mira, targetIds: [], moving: standing(cell) }).total,
    ),
  );
  expect(Math.max(...totals)).toBeGreaterThan(10);
});

test('a duplicated scene has Sources of its own, as secret as the first', () => {
  const { table, mira, hearth, left } = tavern();
  table.do('secret.set', { id: hearth, secret: true });
  table.do('scene.add', { name: 'Again', copyOf: table.state.sceneId });
  table.wellspring(mira, {
    ...FIREBALL,
    draws: [{ sourceId: table.view.magic.wellspring.sources[0].id, thaums: 3 }],
  });
  expect([left(), table.view.magic.wellspring.sources]).toMatchObject([5, [{ left: 2, secret: true }]]);
});

test('a chosen target is not taken for a namesake on the map', () => {
  const { table, mira } = tavern();
  const near = table.do('token.add', { name: 'Guard', secret: false, at: at(0) });
  const far = table.character('Guard', {});
  expect(
    [{ id: far, name: 'Guard' }, named('guard')].map(
      (target) =>
        table.ledger.find(table.wellspring(mira, { ...FIREBALL, targets: [target] })).fact.targets[0].id,
    ),
  ).toEqual([far, near]);
});

test('casting again keeps a typed distance, and asks the map afresh for one that came from it', () => {
  const { table, mira } = tavern();
  table.do('token.add', { name: 'Bandit', secret: false, at: at(0, 300) });
  const casts = [20, null].map((feet) => table.wellspring(mira, { ...FIREBALL, feet }));
  table.do('scene.add', { name: 'Elsewhere', copyOf: null });
  expect(casts.map((id) => table.ask('cast.recall', { id })[0].feet)).toEqual([20, null]);
});

test('a retired character leaves the map and the recap, cannot cast, and can come back', () => {
  const { table, mira } = tavern();
  table.do('character.retire', { characterId: mira, retired: true });
  expect([
    namesOf(table.view.scene.markers),
    table.ask('ledger.recap', { session: 1, players: false }).sections,
  ]).toEqual([['Tavern hearth'], []]);
  expect(() => table.wellspring(mira, FIREBALL)).toThrow('Mira is retired.');
  table.do('character.retire', { characterId: mira, retired: false });
  expect(quote(table, mira, {}).cost).toBe(4);
});

test('each kind of starting Word has one free reroll, and a given Word has none', () => {
  const { table } = tavern();
  const { words, rerollable } = table.ask('words.starting', { tradeId: 'trade-healer' });
  expect([namesOf(words.given), rerollable]).toEqual([
    ['Shape', 'Marrow', 'Fog'],
    words.rolled.map(({ id }) => id),
  ]);
  const reroll = (words, wordId) => table.ask('words.reroll', { words, wordId, picked: [] });
  const next = reroll(words, rerollable[0]);
  expect(next.rerollable).toEqual([rerollable[1]]);
  expect(next.words.rolled[0]).not.toEqual(words.rolled[0]);
  for (const wordId of [next.words.rolled[0].id, 'word-fog'])
    expect(() => reroll(next.words, wordId)).toThrow('no free reroll');
});
