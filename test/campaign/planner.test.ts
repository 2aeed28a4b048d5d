import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankNormality, blankWellspring } from '#shared/blanks';
import { percent } from '#shared/format/text';
import { at, FIREBALL, HIT, named, Table, tavern, things } from '../support/play';
import { offered } from '../support/exports';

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
  price: fc.option(fc.nat(20), { freq: 2 }),
  altered: fc.integer({ min: -2, max: 3 }),
  wholeSource: fc.boolean(),
  fires: fc.array(
    fc.record({
      spot,
      kind: fc.constantFrom('Torch', 'Hearth', 'Bonfire'),
      left: fc.nat(10),
      out: fc.boolean(),
      secret: fc.boolean(),
      drawn: fc.constantFrom(undefined, undefined, null, 2),
    }),
    { maxLength: 5 },
  ),
});

function stage({ thaums, foe, size, time, price, altered, wholeSource, fires }) {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  table.do('marker.move', { markerId: mira, to: at(0) });
  table.do('character.adjust', { characterId: mira, figure: 'thaums', value: thaums, reason: 'Spent' });
  table.do('token.add', { name: 'Foe', secret: false, at: foe });
  if (wholeSource)
    table.do('rules.import', {
      rules: { wellspring: { ...table.state.rules.wellspring, backlash: 'wholeSource' } },
    });
  const draws = [];
  for (const { spot, kind, left, out, secret, drawn } of fires) {
    const sourceId = table.source(kind, kind, spot);
    const { name, kind: row, full, falloff, tended } = table.state.props.get(sourceId);
    table.do('source.edit', {
      sourceId,
      sheet: { name, kind: row, full, falloff, tended, carrierId: null },
      left: Math.min(left, full),
      secret,
    });
    table.do('source.light', { sourceId, lit: !out });
    if (drawn !== undefined) draws.push({ sourceId, thaums: drawn });
  }
  const { sizes, times } = table.state.rules;
  return {
    table,
    draft: spell(table, mira, {
      targets: [named('Foe')],
      sizeId: sizes[size].id,
      seconds: times[time].seconds,
      price,
      draws,
      alterations: altered ? [{ reason: 'Odd', amount: altered, unit: 'thaums', presetId: null }] : [],
    }),
  };
}

/** The figures in what the planner says of a cell, a remedy or the spell itself. */
const promised = (text) => ({
  cost: Number(/(\d+) Thaum/.exec(text)[1]),
  certain: Number(/(\d+) Harm for certain/.exec(text)?.[1] ?? 0),
  atStake: Number(/(\d+) Harm at stake/.exec(text)?.[1] ?? 0),
  problem: null,
});
const quoted = ({ cost, payment, backlash, problem }) => ({
  cost,
  certain: payment.overdraw,
  atStake: backlash.harm,
  problem,
});
const tapped = ({ sources }) => sources.filter(({ draw }) => draw > 0).map(({ id }) => id);

test('the planner says of the spell what the panel says, and each remedy gives the cost and Harm that it promised', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(scenes, (scene) => {
      const { table, draft } = stage(scene);
      const { summary, remedies } = table.ask('cast.plan', { draft });
      const own = quote(table, draft);
      if (own.problem) expect(summary[1].text).toBe(own.problem);
      else expect(promised(summary[1].text)).toEqual(quoted(own));
      for (const { text, change, act, promise } of remedies) {
        kinds.add(text.split(' ')[0]);
        if (act?.kind === 'step') table.do('marker.move', { markerId: draft.casterId, to: act.to });
        if (act?.kind === 'stoke') table.do('source.stoke', { sourceId: act.sourceId });
        if (act?.kind === 'relight') table.do('source.light', { sourceId: act.sourceId, lit: true });
        expect(quoted(quote(table, { ...draft, ...change }))).toEqual(promised(promise));
        expect(promised(promise).certain).toBe(0);
        if (act) table.undo();
      }
    }),
    { numRuns: 300, seed: 24 },
  );
  expect(kinds).toEqual(new Set(['Draw', 'Cut', 'Shrink', 'Step', 'Stoke', 'Relight']));
});

test('each cell of the grid has the cost and the Harm that taking it gives, and names the Sources that it needs', () => {
  const marks = new Set();
  fc.assert(
    fc.property(scenes, (scene) => {
      const { table, draft } = stage(scene);
      const { rows } = table.ask('cast.plan', { draft }).grid;
      for (const { text, mark, label, change } of rows.flatMap(({ cells }) => cells)) {
        const taken = quote(table, { ...draft, ...change });
        const { cost, payment } = taken;
        marks.add(mark[0]);
        expect(promised(label)).toEqual(quoted(taken));
        expect([text, mark]).toEqual([
          String(scene.price ?? cost),
          payment.overdraw > 0 ? `▲${payment.overdraw}` : cost <= scene.thaums ? '●' : '◐',
        ]);
        expect(new Set(change.draws.map(({ sourceId }) => sourceId))).toEqual(new Set(tapped(taken)));
        if (mark === '●') expect(tapped(taken)).toEqual([]);
      }
    }),
    { numRuns: 40, seed: 24 },
  );
  expect(marks).toEqual(new Set(['●', '◐', '▲']));
});

test('each row of a Normality plan has the dice and the odds that taking it gives', () => {
  const spells = fc.record({
    foci: fc.nat(3),
    used: fc.nat(3),
    count: fc.nat(5),
    lingering: fc.nat(4),
    opposes: fc.boolean(),
  });
  const labels = new Set();
  fc.assert(
    fc.property(spells, ({ foci, used, count, lingering, opposes }) => {
      const table = new Table();
      const characterId = table.magician();
      const consecrate = (name) => table.do('focus.consecrate', { characterId, name });
      const focusIds = Array.from({ length: foci }, (_, index) => consecrate(`Charm ${index}`)).slice(
        0,
        used,
      );
      if (lingering)
        table.do('character.adjust', { characterId, figure: 'lingering', value: lingering, reason: 'Tide' });
      if (opposes)
        table.do('rules.import', {
          rules: { normality: { ...table.state.rules.normality, ongoingOpposes: true } },
        });
      const draft = { ...blankNormality(characterId), focusIds, things: things(count) };
      for (const { label, cells } of table.ask('cast.plan', { draft }).grid.rows) {
        const isNew = label === 'A new focus';
        const change = isNew ? { focusIds: [...focusIds, consecrate('New')] } : cells[0].change;
        const { casting, normality, odds } = quote(table, { ...draft, ...change });
        const { consecrated } = table.card(characterId).normality;
        labels.add(label.split(' ')[0]);
        expect(cells.map(({ text }) => text)).toEqual([
          `${casting.dice} against ${normality.dice}`,
          ...(odds
            ? [percent(odds.success), percent(odds.shaken), (consecrated + odds.meanLingering).toFixed(1)]
            : ['no cast', '', '']),
        ]);
        if (isNew) table.undo();
      }
    }),
    { numRuns: 60, seed: 24 },
  );
  expect(labels).toEqual(new Set(['As', 'With', 'A', 'One']));
});

test('the players’ plan counts no secret Source, and takes no step toward a hidden target', () => {
  const { table, mira, hearth } = tavern();
  table.do('token.add', { name: 'Lurker', secret: true, at: at(600) });
  table.do('secret.set', { id: hearth, secret: true });
  const draft = spell(table, mira, { targets: [named('Lurker')], seconds: 600 });
  expect(table.ask('cast.plan', { draft }).remedies.map(({ text }) => text)).toContain('Step 10 ft');
  const offer = JSON.stringify(offered(table.ledger, draft, true));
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
    ['As it is', '1 against 2', '33%', '41%', '2.5'],
    ['With Chalk', '2 against 2', '56%', '30%', '2.3'],
    ['A new focus', '2 against 2', '56%', '30%', '3.3'],
    ['One thing fewer', '1 against 1', '33%', '22%', '2.2'],
  ]);
});
