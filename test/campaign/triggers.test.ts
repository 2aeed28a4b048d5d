import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ref } from '#shared/model/basics';
import { DAY, HOUR } from '#shared/time';
import { at, condition, delay, FIREBALL, HIT, Table, tavern } from '../support/play';

const daily = (from, to) => condition('The hour', { kind: 'daily', from: from * HOUR, to: to * HOUR });
const fired = (table) => table.view.due.firings.map(({ id }) => id);

test('a lapsed condition no longer counts, and a shared one fires both spells, once, in one undo step', () => {
  const table = new Table();
  const maker = table.magician();
  const first = table.lay(maker, [condition('Incense'), condition('Robes')]);
  const second = table.lay(
    maker,
    [{ ...condition('Incense'), sharedId: table.view.waiting[0].conditions[0].id }],
    { seconds: HOUR },
  );
  table.tick(first, 1);
  table.tick(first, 1, false);
  table.tick(first, 0);
  expect(fired(table)).toEqual([second]);
  table.undo();
  table.tick(first, 1);
  table.do('clock.advance', { seconds: DAY });
  table.tick(first, 0);
  expect([fired(table), table.view.active[0].left]).toEqual([[first, second], HOUR]);
  table.undo();
  expect([fired(table), table.view.waiting.length]).toEqual([[], 2]);
});

test('a spell laid while all its conditions hold waits for a lapse', () => {
  const table = new Table();
  table.lay(table.magician(), [daily(7, 9)]);
  expect([fired(table), table.view.waiting[0].outlook]).toEqual([[], 'Fires in 23 hours']);
  table.do('clock.advance', { seconds: 3 * DAY });
  expect([table.state.clock, table.view.due.pause.left]).toEqual([DAY + 7 * HOUR, 2 * DAY + HOUR]);
});

test.each([
  ['goOn', 8],
  ['stopRested', 8],
  ['stop', 7],
])('sleep stops at a firing, and %s leaves %i Thaums', (how, expected) => {
  const { table, mira, thaums } = tavern();
  table.wellspring(mira, { ...FIREBALL, delay: delay(daily(10, 11)) }, HIT);
  table.do('clock.sleep', { sleeperIds: [mira] });
  expect([table.state.clock, thaums()]).toEqual([10 * HOUR, 7]);
  table.do('clock.resume', { how });
  expect([thaums(), table.view.due.pause]).toEqual([expected, null]);
});

test('a map condition ignores the maker, sees a path across it, and says when its token or scene is gone', () => {
  const table = new Table();
  const maker = table.magician();
  const scene = ref(table.view.scenes[0]);
  const thief = table.do('token.add', { name: 'Thief', secret: false, at: at(-500) });
  const near = (who) => condition('Near', { kind: 'near', scene, point: at(0), feet: 10, who });
  const spell = table.lay(maker, [near('others')]);
  table.do('marker.move', { markerId: maker, to: at(0) });
  const crossing = (...path) => table.ask('map.crossing', { markerId: thief, path });
  expect([crossing(at(-500), at(0, 500), at(500)), crossing(at(-500), at(50)), fired(table)]).toEqual([
    null,
    null,
    [],
  ]);
  table.do('marker.move', { markerId: thief, to: crossing(at(-500), at(500, 37)).at });
  expect(table.view.due.firings).toMatchObject([{ id: spell, by: 'Thief' }]);

  table.lay(maker, [near({ id: thief, name: 'Thief' }), condition('Later')]);
  const watched = () => table.view.waiting[0].conditions[0];
  expect(watched().holds).toBe(true);
  table.do('marker.remove', { markerId: thief });
  expect(watched()).toMatchObject({
    holds: false,
    note: 'Thief is not on the map of First scene, so this is unmet.',
  });
  table.do('scene.add', { name: 'Elsewhere', copyOf: null });
  table.do('scene.remove', { sceneId: scene.id });
  expect(watched().note).toBe('The scene First scene was removed, so this is unmet.');
});

test('nearest to firing comes first', () => {
  const table = new Table();
  const maker = table.magician();
  const ids = [[condition('A'), condition('B')], [daily(20, 21)], [condition('C')], [daily(9, 10)]].map(
    (conditions) => table.lay(maker, conditions),
  );
  expect(table.view.waiting.map(({ id }) => ids.indexOf(id))).toEqual([3, 1, 2, 0]);
});

test('one jump and many steps fire the same spells at the same moments', () => {
  const rule = fc.oneof(
    fc
      .tuple(fc.nat(23), fc.integer({ min: 1, max: 23 }))
      .map(([from, length]) => daily(from, (from + length) % 24)),
    fc.integer({ min: 9 * HOUR, max: 3 * DAY }).map((at) => condition('Later', { kind: 'notBefore', at })),
  );
  const spells = fc.array(fc.array(rule, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });
  let firings = 0;
  fc.assert(
    fc.property(
      spells,
      fc.array(
        fc.integer({ min: 1, max: 20 }).map((hours) => hours * HOUR),
        { minLength: 2, maxLength: 10 },
      ),
      (spells, steps) => {
        const [jumped, stepped] = [[steps.reduce((a, b) => a + b)], steps].map((advances) => {
          const table = new Table();
          const maker = table.magician();
          for (const conditions of spells) table.lay(maker, conditions, { seconds: 5 * HOUR });
          for (const seconds of advances) {
            table.do('clock.advance', { seconds });
            while (table.state.pause) table.do('clock.resume', { how: 'goOn' });
          }
          return { ...table.state, session: null, sessions: null, seen: null };
        });
        expect(stepped).toEqual(jumped);
        firings += jumped.firings.size;
      },
    ),
  );
  expect(firings).toBeGreaterThan(50);
});

test('a spell fired by hand runs its time, can be ended early, and neither happens twice', () => {
  const table = new Table();
  const maker = table.magician();
  const [spellId, other] = [0, 1].map(() => table.lay(maker, [condition('Never')], { seconds: HOUR }));
  table.do('spell.fire', { spellId });
  expect([fired(table), table.view.active]).toMatchObject([[spellId], [{ left: HOUR }]]);
  expect(() => table.do('spell.fire', { spellId })).toThrow('is not waiting');
  for (const id of [spellId, other]) table.do('spell.end', { spellId: id });
  expect(table.ask('spells.past', { count: 9 }).map(({ status }) => status)).toEqual(['Cancelled', 'Spent']);
  expect(() => table.do('spell.end', { spellId })).toThrow('does not exist');
});

test('a reworded condition keeps its tick, and reads so in every spell and entry', () => {
  const table = new Table();
  const maker = table.magician();
  const first = table.lay(maker, [condition('Insense'), condition('Robes')]);
  const conditionId = table.view.waiting[0].conditions[0].id;
  table.lay(maker, [{ ...condition('Insense'), sharedId: conditionId }, condition('Chalk')]);
  table.tick(first, 0);
  table.do('condition.reword', { conditionId, text: 'Incense' });
  expect(table.view.waiting.map(({ conditions }) => conditions[0])).toMatchObject(
    Array(2).fill({ text: 'Incense', holds: true }),
  );
  expect([table.view.latest[0].subject, table.detail('Names then')]).toEqual([
    'Incense',
    'Incense was Insense',
  ]);
});
