// What play has done since a cast stands when that cast is corrected or reversed.
import { expect, test } from 'vitest';
import { HOUR } from '#shared/time';
import { at, condition, FIREBALL, HIT, tavern, things } from '../support/play';

function played() {
  const { table, mira } = tavern();
  return { table, mira, maker: table.magician() };
}

test('hiding a condition in a correction keeps its tick and its sharing', () => {
  const { table, maker } = played();
  const castId = table.lay(maker, [condition('Bell'), condition('Book')]);
  const [sharedId] = table.state.spells.get(castId).delay.conditionIds;
  table.lay(maker, [{ ...condition('Bell'), sharedId }, condition('Candle')]);
  table.tick(castId, 0);
  table.correct(castId, ({ draft }) => (draft.delay.conditions[0].secret = true));
  expect(table.view.waiting.map(({ conditions: [bell] }) => bell)).toMatchObject(
    Array(2).fill({ id: sharedId, holds: true, secret: true }),
  );
});

test('a spell fires when a correction takes away the one condition that it lacked, and says so first', () => {
  const { table, maker } = played();
  const castId = table.lay(maker, [condition('Bell'), condition('Book')]);
  table.tick(castId, 0);
  const { corrected } = table.ask('correction.start', { castId });
  corrected.sides[0].draft.delay.conditions.pop();
  corrected.sides[0].dice = { casting: { by: 'faces', faces: [6] } };
  expect(table.ask('correction.preview', { castId, corrected }).done).toEqual([
    'The ward: waiting in reserve with Ezekiel → not in play',
    'The ward fired on Day 1, 08:00',
  ]);
  table.do('cast.correct', { castId, corrected });
  expect(table.view.due.firings).toHaveLength(1);
});

test('a spell whose time came while it was dispelled fires when the countermagic is reversed', () => {
  const { table, mira, maker } = played();
  const dispelId = table.lay(maker, [
    condition('Ten', { kind: 'notBefore', at: 10 * HOUR }),
    condition('Bell'),
  ]);
  table.tick(dispelId, 1);
  const castId = table.normality(mira, { dispelId }, [6, 6]);
  table.do('clock.advance', { seconds: 4 * HOUR });
  table.do('cast.reverse', { castId });
  expect(table.view.due.firings).toHaveLength(1);
});

test('a fired spell keeps its victim when it is corrected, and goes by its new name throughout', () => {
  const { table, maker } = played();
  const spellId = table.lay(maker, [condition('Bell')], { seconds: HOUR });
  table.tick(spellId, 0);
  table.do('spell.record', { spellId, by: 'Mira', what: '', reveal: false });
  table.correct(spellId, ({ draft }) => (draft.delay.name = 'Trap'));
  expect(table.view.active).toMatchObject([{ name: 'Trap', targets: [{ name: 'Mira' }] }]);
  expect(JSON.stringify(table.ask('ledger.recap', { session: 1, players: false }))).not.toContain('The ward');
});

test('a dispelled spell stays dispelled through corrections, and one that failed does not come back', () => {
  const { table, mira, maker } = played();
  const dispelId = table.wellspring(mira, { ...FIREBALL, seconds: HOUR, price: 0 }, HIT);
  const castId = table.normality(maker, { dispelId }, [6, 6]);
  for (const outcome of ['failure', 'success', 'failure']) {
    table.rule(dispelId, { outcome });
    expect(table.view.active).toEqual([]);
  }
  table.do('cast.reverse', { castId });
  expect(table.view.active).toEqual([]);
});

test('Normality that a correction took away does not come back with a reversal', () => {
  const { table, maker } = played();
  const focusIds = [table.do('focus.consecrate', { characterId: maker, name: 'Watch' })];
  const [first, castId] = [6, 1].map((face) =>
    table.normality(maker, { focusIds, things: things(3) }, [6], Array(3).fill(face)),
  );
  table.correct(first, (side) => (side.dice = { normality: { by: 'faces', faces: [1, 1, 1] } }));
  table.do('cast.reverse', { castId });
  expect(table.card(maker).normality.lingering).toBe(0);
});

test('a firing that followed a correction stays on record through a second one, and goes with the first', () => {
  const { table, maker } = played();
  const spellId = table.lay(maker, [condition('Bell'), condition('Book')]);
  table.tick(spellId, 0);
  table.correct(spellId, (side) => {
    side.draft.delay.conditions.pop();
    side.dice = { casting: { by: 'faces', faces: [6] } };
  });
  table.do('spell.record', { spellId, by: 'Mira', what: 'A flash', reveal: false });
  table.correct(spellId, ({ draft }) => (draft.effect = 'Light'));
  expect([table.view.due.firings, table.view.latest[0].aside]).toEqual([[], 'A flash']);
  table.correct(spellId, ({ draft }) => draft.delay.conditions.push(condition('Book')));
  expect(table.view.waiting).toMatchObject([{ met: 1, conditions: { length: 2 } }]);
});

test('a tended fire that a correction draws on is full again in its time, and a fading one fades from what is left', () => {
  const { table, mira, hearth, left } = tavern();
  const rock = table.source('Rock', 'Sun-heated rock', at(200));
  const castId = table.wellspring(mira, { ...FIREBALL, draws: [] }, HIT);
  table.do('clock.advance', { seconds: 2 * HOUR });
  table.wellspring(mira, { ...FIREBALL, draws: [{ sourceId: hearth, thaums: 2 }] }, HIT);
  const draws = [
    { sourceId: hearth, thaums: 3 },
    { sourceId: rock, thaums: 1 },
  ];
  table.correct(castId, ({ draft }) => (draft.draws = draws));
  expect([left(), table.state.props.get(rock).left]).toEqual([3, 4]);
});

test('a sleep, a rename and an edit of a Source do not pin the figures that came before them', () => {
  const { table, mira, hearth, left, thaums } = tavern();
  const early = table.wellspring(mira, { ...FIREBALL, price: 0, draws: [] }, HIT);
  table.do('clock.sleep', { sleeperIds: [mira] });
  const late = table.wellspring(mira, { ...FIREBALL, price: 1, draws: [] }, HIT);
  table.rename(mira, 'Mirabel');
  const { kind, full, falloff, tended } = table.state.props.get(hearth);
  const sheet = { name: 'Fireplace', kind, full, falloff, tended, carrierId: null };
  table.do('source.edit', { sourceId: hearth, sheet, left: 5, secret: false });
  table.correct(early, ({ draft }) => (draft.price = 5));
  table.correct(late, ({ draft }) => Object.assign(draft, { price: 5, draws: 'spare' }));
  expect([thaums(), left()]).toEqual([6, 2]);
  table.do('clock.advance', { seconds: HOUR });
  expect(left()).toBe(5);
});

test('a reversed cast can be brought back, with all that was played on it', () => {
  const { table, maker } = played();
  const castId = table.lay(maker, [condition('Bell'), condition('Book')]);
  table.tick(castId, 0);
  const { waiting } = table.view;
  table.do('cast.reverse', { castId });
  table.correct(castId, () => undefined);
  expect(table.view.waiting).toEqual(waiting);
  expect(table.lines({ kind: 'cast' })).toMatchObject([{ id: castId, status: 'live', corrected: false }]);
});
