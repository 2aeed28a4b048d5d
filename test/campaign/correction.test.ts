import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { attempt, NO_CHANGE } from '#shared/result';
import { DAY } from '#shared/time';
import { at, condition, delay, FIREBALL, HIT, MISS, tavern, things } from '../support/play';
import { exportLog } from '../support/exports';

const COUNT = (successes) => ({ by: 'count', successes });
const oneOf = (...values) => fc.constantFrom(...values);
const log = (table, players = false) => exportLog(table.ledger, { format: 'md', session: null, players });

/** Two casters, a magician whose Words call for SAN, and a spell to dispel. */
function company() {
  const { table, mira } = tavern();
  const tobin = table.caster('Tobin', 'Scout', 'Evoke');
  const [characterId, rival] = [table.magician('Ezekiel', 0), table.magician('Rival')];
  const focusIds = [table.do('focus.consecrate', { characterId, name: 'Watch' })];
  const wordId = table.do('word.learn', {
    characterId,
    name: 'FIRE',
    supernal: ['Ash', 'Salt'],
    by: 'epiphany',
  });
  table.do('character.adjust', { characterId, figure: 'lingering', value: 2, reason: 'Before' });
  table.do('harm.deal', { ids: [mira], amount: 1, kind: 'mental', reason: 'Before' });
  const ward = table.wellspring(tobin, { ...FIREBALL, seconds: 600, price: 2 }, HIT);
  return { table, casters: [mira, tobin], magicians: [characterId, rival], focusIds, wordId, ward };
}

const delays = oneOf(null, delay(condition('Dusk')), delay(condition('Dawn'), condition('Dusk')));

const wellspring = fc
  .record({
    who: fc.nat(1),
    sixes: fc.nat(1),
    words: oneOf('Conjure Heat Orb', 'Shape Heat Fog'),
    price: fc.nat(16),
    seconds: oneOf(1, 60, 600),
    draws: oneOf('spare', 'safe', []),
    positionId: oneOf(null, 'position-desperate'),
    delay: delays,
  })
  .map(({ who, sixes, ...draft }) => ({ table, casters }) => [
    {
      draft: { ...blankWellspring(table.state.rules, casters[who]), ...draft },
      dice: { casting: COUNT(sixes) },
    },
  ]);

const sides = fc.record({
  hits: fc.nat(1),
  against: fc.nat(2),
  count: oneOf(2, 3),
  seconds: oneOf(0, DAY),
  belief: oneOf('Doors remember', 'Salt binds'),
  word: fc.boolean(),
  dispels: fc.boolean(),
  extra: fc.nat(1),
  delay: delays,
});
const normality = (count) =>
  fc.array(sides, { minLength: count, maxLength: count }).map(
    (all) => (cast) =>
      all.map(({ hits, against, count: many, word, dispels, delay, ...draft }, index) => ({
        draft: cast.table.side(cast.magicians[index], {
          ...draft,
          things: things(many),
          alterations: [{ reason: 'Lore', amount: 1, unit: 'dice', presetId: null }],
          wordIds: word && index === 0 ? [cast.wordId] : [],
          dispelId: dispels && index === 0 ? cast.ward : null,
          delay: count > 1 || dispels ? null : delay,
        }).draft,
        dice: { casting: COUNT(hits), normality: COUNT(against) },
      })),
  );

function cast({ table }, spell) {
  const [{ draft, dice }] = spell;
  return draft.system === 'wellspring'
    ? table.do('cast.wellspring', { draft, dice: dice.casting })
    : table.do('cast.normality', { sides: spell.map(({ draft, dice }) => ({ draft, ...dice })) });
}

/** All that is on the table and the cast's own working, without the ids that the two ways give differently. */
function outcome(table) {
  const { characters, magic, waiting, active, due, latest } = table.view;
  const byMaker = (spells) =>
    spells.toSorted((a, b) => `${a.maker.name}${a.name}`.localeCompare(`${b.maker.name}${b.name}`));
  const working = latest[0].details.filter(({ label }) => !label.endsWith(', before'));
  const counts = [...table.state.casters.values()].map(({ timesCast }) => Object.fromEntries(timesCast));
  const all = [
    characters,
    magic,
    byMaker(waiting),
    byMaker(active),
    due,
    working,
    counts,
    byMaker(table.ask('spells.past', { count: 9 })),
  ];
  return JSON.parse(
    JSON.stringify(all, (key, value) => (key === 'id' || key === 'castId' ? undefined : value)),
  );
}

test.each([
  ['Wellspring', wellspring],
  ['Normality', normality(1)],
  ['opposed', normality(2)],
])('correcting the latest %s cast equals undoing it and casting it rightly', (_, spells) => {
  fc.assert(
    fc.property(spells, spells, spells, (wrong, stillWrong, right) => {
      const [mended, redone] = [company(), company()];
      const castId = cast(mended, wrong(mended));
      for (const next of [stillWrong(mended), right(mended)]) {
        const { corrected } = mended.table.ask('correction.start', { castId });
        const slotOf = ({ casterId }) =>
          corrected.sides.find(({ draft }) => draft.casterId === casterId) ?? corrected.sides[0];
        const sides = next.map((side) => ({ ...slotOf(side.draft), ...side }));
        const result = attempt(() =>
          mended.table.do('cast.correct', { castId, corrected: { ...corrected, sides } }),
        );
        expect(result.reason ?? NO_CHANGE).toBe(NO_CHANGE);
      }
      cast(redone, wrong(redone));
      redone.table.undo();
      cast(redone, right(redone));
      expect(outcome(mended.table)).toEqual(outcome(redone.table));
    }),
    { numRuns: 120 },
  );
});

test('an old cast keeps its time, its session and its timer, and shows once with its old figures', () => {
  const { table, mira, thaums } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, feet: 100, seconds: 60 }, HIT);
  table.do('clock.advance', { seconds: 45 });
  table.do('session.end', {});
  table.wait(7 * 24 * 60);
  table.do('note.add', { text: 'A week later', secret: false });
  table.correct(castId, ({ draft }) => (draft.feet = 20));
  expect([thaums(), table.view.active[0].left]).toEqual([5, 15]);
  expect(table.lines({ kind: 'cast' })).toMatchObject([
    { id: castId, session: 1, clock: 8 * 3600, corrected: true },
  ]);
  expect(log(table)).toMatch(/6 Thaums.*corrected.*Cost, before:\*\* 8 Thaums.*## Session 2/s);
  expect(log(table, true)).not.toMatch(/8 Thaums: |orrected/);
  expect(table.lines({ search: '100 ft' })).toHaveLength(1);
  table.undo();
  expect([thaums(), table.lines({ kind: 'cast' })[0].corrected]).toEqual([3, false]);
});

test('later play stands, and the preview says what no longer counts', () => {
  const { table, mira, thaums } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, price: 10, draws: [] }, HIT);
  table.do('character.heal', { characterId: mira, harmId: table.card(mira).harm[0].id });
  table.do('clock.sleep', { sleeperIds: [mira] });
  table.wellspring(mira, { ...FIREBALL, price: 3, draws: [] }, HIT);
  const { done, moot } = table.preview(castId, ({ draft }) => (draft.price = 4));
  expect([done, moot]).toEqual([
    ['Mira’s Slippage notes: 1 → 0'],
    ['Mira was healed of a Moderate Physical Harm'],
  ]);
  table.correct(castId, ({ draft }) => (draft.price = 4));
  expect([thaums(), table.card(mira).wellspring.slippage]).toEqual([5, 0]);
  expect(log(table)).not.toContain('healed');
});

test('a cast that was corrected is reversed for what it came to', () => {
  const { table, mira, thaums } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, price: 2, draws: [] }, HIT);
  table.correct(castId, ({ draft }) => (draft.price = 7));
  table.do('cast.reverse', { castId });
  expect(thaums()).toBe(8);
});

test('the dice stay unless their pool changes', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, FIREBALL, MISS);
  const { corrected } = table.ask('correction.start', { castId });
  corrected.sides[0].draft.modifier = 1;
  expect(table.ask('correction.preview', { castId, corrected })).toMatchObject({
    unrolled: ['The pool is now 6 dice, not 5.'],
    result: null,
    changes: [{ label: 'Test' }],
  });
  table.correct(castId, ({ draft }) => (draft.feet = 50));
  expect(table.detail('Dice')).toBe('5 3 2 4 1: 0 sixes (table dice)');
});

test('Harm placed by hand is on record, and stays when the outcome changes but not when the amount does', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, price: 10, draws: [] }, MISS);
  table.rule(castId, {
    placement: { harm: 2, marks: Array(2).fill({ level: 1, kind: 'mental' }) },
  });
  table.rule(castId, { outcome: 'success' });
  expect(table.detail('Overruled')).toBe(
    'price 4 → 10; outcome failure → success; Harm placed as Lesser Mental Harm and Lesser Mental Harm, not Moderate Physical Harm',
  );
  table.correct(castId, ({ draft }) => (draft.price = 9));
  expect(table.card(mira).harm).toMatchObject([{ level: 1, kind: 'physical' }]);
});

test('adding a complication is no correction', () => {
  const { table, mira } = tavern();
  table.rule(table.wellspring(mira, { ...FIREBALL, needed: 2 }, HIT), { complication: 'Smoke' });
  expect([table.detail('Complication'), table.view.latest[0].corrected]).toEqual(['Smoke', false]);
});

test('a cast is refused if its quote no longer holds', () => {
  const { table, mira, hearth } = tavern();
  const draft = { ...blankWellspring(table.state.rules, mira), ...FIREBALL };
  const { seal } = table.ask('cast.quote', { draft, opposed: false });
  table.do('source.light', { sourceId: hearth, lit: false });
  expect(() => table.do('cast.wellspring', { draft, dice: COUNT(1), seal })).toThrow('The figures changed');
  table.undo();
  table.do('cast.wellspring', { draft, dice: COUNT(1), seal });
  expect(table.view.latest[0].outcome).toBe('success');
});

test('notes are edited or struck out, and a mistyped focus is renamed or struck out', () => {
  const { table } = tavern();
  const characterId = table.magician();
  const [rain, oops] = ['Rian', 'Oops'].map((text) => table.do('note.add', { text, secret: false }));
  const [watch, stray] = ['Wacth', 'Stray'].map((name) =>
    table.do('focus.consecrate', { characterId, name }),
  );
  table.do('note.revise', { entryId: rain, text: 'Rain' });
  table.do('note.revise', { entryId: oops, text: null });
  table.do('focus.revise', { characterId, focusId: watch, name: 'Watch' });
  table.do('focus.revise', { characterId, focusId: stray, name: null });
  expect(log(table, true).match(/Rain|Rian|Oops|Watch|Wacth|Stray/g)).toEqual(['Rain', 'Rain', 'Watch']);
  expect([log(table).match(/Rian|Oops|Stray/), table.card(characterId).normality.ongoing]).toEqual([null, 1]);
});

test('the table as of an entry is as it was then', () => {
  const { table, mira } = tavern();
  const entryId = table.wellspring(mira, { ...FIREBALL, seconds: 60, targets: [] }, HIT);
  const { characters, scene, active, clock } = table.view;
  const nextId = table.do('marker.move', { markerId: mira, to: at(900) });
  table.do('clock.sleep', { sleeperIds: [mira] });
  expect(table.ask('table.at', { entryId })).toMatchObject({
    view: { characters, scene, active, clock },
    nextId,
  });
});

test('a spell that has run out does not run out again when its cast is corrected', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, seconds: 60 }, HIT);
  table.do('clock.advance', { seconds: 100 });
  table.correct(castId, ({ draft }) => (draft.effect = 'Sparks'));
  expect(
    table.ledger.live.flatMap(({ after = [] }) => after).filter(({ type }) => type === 'spell.expired'),
  ).toHaveLength(1);
  table.correct(castId, ({ draft }) => (draft.seconds = 600));
  expect(table.view.active).toMatchObject([{ left: 500 }]);
});

test('the mark that was healed is the one that stays healed, however often the cast is corrected', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, price: 12, draws: [] }, HIT);
  table.do('character.heal', { characterId: mira, harmId: table.card(mira).harm[1].id });
  const levelsAt = (price) => {
    table.correct(castId, ({ draft }) => (draft.price = price));
    return table.card(mira).harm.map(({ level }) => level);
  };
  expect([11, 12, 13, 9].map(levelsAt)).toEqual([[3], [3], [3, 2], []]);
});

test('a cast whose Slippage note was used up leaves no second one', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, price: 12, draws: [] }, HIT);
  table.do('character.spendXp', { characterId: mira, on: 'Lore', wordId: null });
  for (const price of [2, 12]) table.correct(castId, ({ draft }) => (draft.price = price));
  expect(table.card(mira).wellspring).toMatchObject({ maximum: 9, slippage: 0 });
});

test('a correction says when a spell comes back or ends', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, seconds: 60, price: 0 }, HIT);
  table.do('clock.advance', { seconds: 300 });
  const done = (seconds) => {
    const change = ({ draft }) => (draft.seconds = seconds);
    const { corrected } = table.ask('correction.start', { castId });
    corrected.sides.forEach(change);
    const preview = table.ask('correction.preview', { castId, corrected });
    table.correct(castId, change);
    return preview.done;
  };
  expect([600, 60].map(done)).toEqual([
    ['Conjure Heat Orb: not in play → active until Day 1, 08:10'],
    ['Conjure Heat Orb: active until Day 1, 08:10 → not in play', 'Conjure Heat Orb ran out on Day 1, 08:01'],
  ]);
});

test('a dispelled spell that is corrected comes back as corrected', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, seconds: 3600, price: 0 }, HIT);
  const counter = table.normality(mira, { dispelId: castId }, [6, 6]);
  table.correct(castId, ({ draft }) => (draft.seconds = 60));
  expect(table.view.active).toEqual([]);
  table.rule(counter, { success: false });
  expect(table.view.active).toMatchObject([{ left: 60 }]);
});

test('a note that was edited elsewhere is not replaced unseen', () => {
  const { table } = tavern();
  const entryId = table.do('note.add', { text: 'Rain', secret: false });
  table.do('note.revise', { entryId, text: 'Rain and hail', was: 'Rain' });
  expect(() => table.do('note.revise', { entryId, text: 'Rain!', was: 'Rain' })).toThrow(
    'changed meanwhile, to “Rain and hail”',
  );
});
