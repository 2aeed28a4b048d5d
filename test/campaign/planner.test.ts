import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankNormality, blankWellspring } from '#shared/drafts';
import { makeOffer } from '#main/campaign/players/offer';
import { at, FIREBALL, HIT, named, Table, tavern, things } from '../support/play';

const quote = (table, draft) => table.ask('cast.quote', { draft, opposed: false });
const spell = (table, casterId, draft) => ({
  ...blankWellspring(table.state.rules, casterId),
  words: 'Conjure Heat Orb',
  ...draft,
});

const spot = fc.record({ x: fc.integer({ min: -600, max: 600 }), y: fc.integer({ min: -600, max: 600 }) });
const scenes = fc.record({
  thaums: fc.nat(8),
  foe: spot,
  size: fc.nat(6),
  time: fc.nat(5),
  fires: fc.array(
    fc.record({
      spot,
      kind: fc.constantFrom('Torch', 'Hearth', 'Bonfire'),
      left: fc.nat(10),
      out: fc.boolean(),
      secret: fc.boolean(),
    }),
    { maxLength: 5 },
  ),
});

function stage({ thaums, foe, size, time, fires }) {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  table.do('marker.move', { markerId: mira, to: at(0) });
  table.do('character.adjust', { characterId: mira, figure: 'thaums', value: thaums, reason: 'Spent' });
  table.do('token.add', { name: 'Foe', secret: false, at: foe });
  for (const { spot, kind, left, out, secret } of fires) {
    const sourceId = table.source(kind, kind, spot);
    const { name, kind: row, full, falloff, tended } = table.state.props.get(sourceId);
    table.do('source.edit', {
      sourceId,
      sheet: { name, kind: row, full, falloff, tended, carrierId: null },
      left: Math.min(left, full),
      secret,
    });
    table.do('source.light', { sourceId, lit: !out });
  }
  const { sizes, times } = table.state.rules;
  return {
    table,
    draft: spell(table, mira, {
      targets: [named('Foe')],
      sizeId: sizes[size].id,
      seconds: times[time].seconds,
    }),
  };
}

test('each remedy, once applied, gives the price that it promised, with no Harm', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(scenes, (scene) => {
      const { table, draft } = stage(scene);
      for (const { change, act, promise } of table.ask('cast.plan', { draft }).remedies) {
        kinds.add(act?.kind ?? 'cut');
        if (act?.kind === 'step') table.do('marker.move', { markerId: draft.casterId, to: act.to });
        if (act?.kind === 'stoke') table.do('source.stoke', { sourceId: act.sourceId });
        if (act?.kind === 'relight') table.do('source.light', { sourceId: act.sourceId, lit: true });
        const { cost, payment } = quote(table, { ...draft, ...change });
        const budget = Number.parseInt(table.ask('cast.plan', { draft }).summary[0].text);
        expect([promise.match(/\d+/g).map(Number), payment.overdraw]).toEqual([[cost, budget], 0]);
        if (act) table.undo();
      }
    }),
    { numRuns: 300 },
  );
  expect(kinds).toEqual(new Set(['cut', 'step', 'stoke', 'relight']));
});

test('each cell of the grid has the price and the Harm that taking it gives', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const { table, draft } = stage(scene);
      for (const { text, mark, change } of table
        .ask('cast.plan', { draft })
        .grid.rows.flatMap(({ cells }) => cells)) {
        const { cost, payment } = quote(table, { ...draft, ...change });
        expect([text, mark]).toEqual([
          String(cost),
          payment.overdraw > 0 ? `▲${payment.overdraw}` : cost <= scene.thaums ? '●' : '◐',
        ]);
      }
    }),
    { numRuns: 15 },
  );
});

test('the players’ plan counts no secret Source, and takes no step toward a hidden target', () => {
  const { table, mira, hearth } = tavern();
  table.do('token.add', { name: 'Lurker', secret: true, at: at(600) });
  table.do('secret.set', { id: hearth, secret: true });
  const draft = spell(table, mira, { targets: [named('Lurker')], seconds: 600 });
  expect(table.ask('cast.plan', { draft }).remedies.map(({ text }) => text)).toContain('Step 10 ft');
  const offer = JSON.stringify(makeOffer(table.ledger, draft, true));
  expect([offer.includes('8 in the Wellspring, 0 from Sources'), offer.match(/Step|Lurker|hearth/)]).toEqual([
    true,
    null,
  ]);
});

test('Distance is to the farthest target, and one off the map has no price until its distance is given', () => {
  const { table, mira } = tavern();
  for (const [name, x] of [
    ['Cultist', 400],
    ['Brother Vane', 700],
    ['Bystander', 720],
  ])
    table.do('token.add', { name, secret: false, at: at(x) });
  const both = quote(table, spell(table, mira, { targets: [named('cultist'), named('Brother Vane')] }));
  expect([both.feet, both.cost, both.area.inside.map(({ name }) => name)]).toEqual([
    50,
    5,
    ['Cultist', 'Brother Vane', 'Bystander'],
  ]);
  const stray = spell(table, mira, { targets: [named('Cultist'), named('The door')] });
  expect([quote(table, stray).cost, quote(table, { ...stray, feet: 40 }).cost]).toEqual([null, 5]);
});

test('each target takes its own Harm', () => {
  const { table, mira } = tavern();
  const targets = ['Tobin', 'Kesh'].map((name) => ({ id: table.character(name, {}), name }));
  table.rule(table.wellspring(mira, { ...FIREBALL, targets }, HIT), {
    dealt: targets.map((target, index) => ({ target, amount: index + 1, kind: 'mental' })),
  });
  expect([table.detail('Harm to Kesh'), table.card(targets[0].id).harm.length]).toEqual([
    '2 Mental: Moderate Mental Harm',
    1,
  ]);
});

test('a missing Word stops the cast unless it is left out on purpose', () => {
  const { table, mira } = tavern();
  const draft = spell(table, mira, { words: 'Evoke Stone' });
  expect(() => table.do('cast.wellspring', { draft, dice: { by: 'app' } })).toThrow('It has no Form');
  expect(table.ask('words.fill', { text: 'Stone', omitted: ['form'] })).toMatch(/^\w+ Stone$/);
  expect(quote(table, { ...draft, omitted: ['form'] }).problem).toBeNull();
});

test('a steady Source loses nothing, also when the cast is corrected or reversed', () => {
  const { table, mira, left } = tavern();
  table.editRule('wellspring', 0, 2, 'Loses nothing');
  const castId = table.wellspring(mira, FIREBALL, HIT);
  expect([left(), table.detail('Paid')]).toEqual([5, expect.stringContaining('3 from Tavern hearth')]);
  table.correct(castId, ({ draft }) => (draft.draws = []));
  table.do('cast.reverse', { castId });
  expect(left()).toBe(5);
});

test('in Normality a named target is a thing until it is struck off, and the planner weighs each option', () => {
  const table = new Table();
  const characterId = table.magician();
  const focusIds = ['Watch', 'Chalk']
    .map((name) => table.do('focus.consecrate', { characterId, name }))
    .slice(0, 1);
  const tobin = table.character('Tobin', {});
  const draft = {
    ...blankNormality(characterId),
    focusIds,
    things: things(1),
    targets: [named('Tobin'), named('A door')],
  };
  expect(
    [draft, { ...draft, uncountedIds: [tobin] }].map((each) => quote(table, each).normality.dice),
  ).toEqual([2, 1]);
  expect(
    table
      .ask('cast.plan', { draft })
      .grid.rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)]),
  ).toEqual([
    ['As it is', '1 against 2', '33.3%', '40.7%', '2.5'],
    ['With Chalk', '2 against 2', '55.6%', '29.6%', '2.3'],
    ['A new focus', '2 against 2', '55.6%', '29.6%', '3.3'],
    ['One thing fewer', '1 against 1', '33.3%', '22.2%', '2.2'],
  ]);
});
