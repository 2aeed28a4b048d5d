// What play has done since a cast stands when that cast is corrected or reversed.
import { expect, test } from 'vitest';
import { HOUR } from '#shared/time';
import { condition, FIREBALL, HIT, tavern, things } from '../support/play';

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
  expect(JSON.stringify(table.ask('ledger.recap', { session: 1 }))).not.toContain('The ward');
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

test('a recap says when its closing figures are from before a correction', () => {
  const { table, mira } = played();
  const castId = table.wellspring(mira, FIREBALL, HIT);
  const closing = () => table.ask('ledger.recap', { session: 1 }).sections[1].items.map(({ label }) => label);
  table.correct(castId, ({ draft }) => (draft.feet = 50));
  table.do('session.end', {});
  expect(closing()).toEqual(['Mira', 'Ezekiel']);
  table.correct(castId, ({ draft }) => (draft.feet = 5));
  expect(closing()).toEqual(['Mira', 'Ezekiel', 'Since then']);
});
