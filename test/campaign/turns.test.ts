import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '#shared/result';
import { at, condition, FIREBALL, HIT, Table } from '../support/play';

function fight(foes = 2) {
  const table = new Table();
  const [mira, tam] = ['Mira', 'Tam'].map((name) => table.caster(name, 'Healer', 'Conjure Heat Orb'));
  table.do('token.add', { name: 'Thug', secret: false, at: at(300), count: foes });
  table.do('fight.start', {});
  const order = () => table.view.scene.fight.order;
  const current = () => order().find((each) => each.current);
  const next = () => table.do('fight.next', {});
  const cast = (rounds) =>
    table.wellspring(mira, { ...FIREBALL, price: 0, draws: [], seconds: 10 * rounds }, HIT);
  return { table, mira, tam, ids: order().map(({ id }) => id), order, current, next, cast };
}

const SEED = { seed: 25, numRuns: 60 };
const moves = (kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(9), fc.nat(9)), { minLength: 30, maxLength: 70 });

/** Plays one move that is not Next. One that the rules refuse is no move. */
function meddle({ table, order, ids }, [kind, one, other]) {
  const present = order().flatMap(({ id, hasDroppedOut }) => (hasDroppedOut ? [] : id));
  const id = ids[one % ids.length];
  const rest = present.filter((each) => each !== id);
  const waiting = order().filter(({ acted }) => !acted);
  if (kind === 'interrupt') attempt(() => table.do('fight.turn', { id: waiting[one % waiting.length].id }));
  if (kind === 'drag' || kind === 'rejoin') {
    if (kind === 'rejoin') table.do('fight.order', { ids: rest });
    table.do('fight.order', { ids: rest.toSpliced(other % ids.length, 0, id) });
  }
}

test('everyone has one turn a round, however the order is broken into or changed', () => {
  fc.assert(
    fc.property(moves(['next', 'next', 'interrupt', 'drag', 'rejoin']), (all) => {
      const play = fight(3);
      const { table, ids, current, next } = play;
      let turns = [];
      for (const move of all) {
        if (move[0] !== 'next') {
          meddle(play, move);
          continue;
        }
        const { round } = table.view.scene.fight;
        turns.push(current().id);
        next();
        if (table.view.scene.fight.round === round) continue;
        expect(turns.toSorted()).toEqual(ids.toSorted());
        turns = [];
      }
    }),
    SEED,
  );
});

test('a spell of N rounds ends as its caster’s turn begins, N rounds on, however the order changes', () => {
  fc.assert(
    fc.property(
      fc.nat(7),
      fc.integer({ min: 1, max: 3 }),
      moves(['next', 'next', 'next', 'interrupt', 'drag']),
      (wait, rounds, all) => {
        const play = fight();
        const { table, mira, order, next, cast } = play;
        for (let turn = 0; turn < wait; turn++) next();
        const last = table.view.scene.fight.round + rounds;
        cast(rounds);
        for (const move of all) {
          if (move[0] === 'next') next();
          else meddle(play, move);
          const { round } = table.view.scene.fight;
          const { acted } = order().find(({ id }) => id === mira);
          const { interruptedIds, turnId } = table.state.scenes.get(table.state.sceneId).fight;
          const isInOrder = (interruptedIds[0] ?? turnId) === mira;
          const isOver = round > last || (round === last && (acted || isInOrder));
          expect(table.view.active).toHaveLength(isOver ? 0 : 1);
          if (isOver) return;
        }
      },
    ),
    SEED,
  );
});

test('a spell whose caster has no turn ends with its last round, or by the clock if the fight ends first', () => {
  const { table, mira, next, cast } = fight();
  cast(1);
  table.do('marker.fall', { markerId: mira });
  for (let turn = 0; turn < 6; turn++) next();
  expect([table.view.scene.fight.round, table.view.active]).toMatchObject([2, [{ left: 0 }]]);
  table.do('fight.end', {});
  expect(table.view.active).toEqual([]);
  table.undo();
  next();
  expect([table.view.scene.fight.round, table.view.active]).toEqual([3, []]);
});

test('a correction moves the turn at which a spell runs out', () => {
  const { table, mira, ids, next, cast } = fight();
  const castId = cast(3);
  table.do('fight.order', { ids: [...ids.slice(1), mira] });
  for (let turn = 0; turn < 8; turn++) next();
  table.correct(castId, ({ draft }) => (draft.seconds = 10));
  const ending = table.ledger.live.find(({ after }) => after?.some(({ type }) => type === 'spell.expired'));
  expect(ending.fact).toMatchObject({ fight: { round: 2 }, turn: { name: 'Mira' } });
});

test('a caster who is given the turn out of order keeps their spell until that turn is over', () => {
  const { table, mira, tam, ids, next, cast } = fight();
  cast(1);
  table.do('fight.order', { ids: [...ids.slice(1), mira] });
  for (let turn = 0; turn < 4; turn++) next();
  for (const id of [mira, tam, mira]) table.do('fight.turn', { id });
  expect(table.view.active).toHaveLength(1);
  next();
  expect(table.view.active).toEqual([]);
});

test('a new fight leaves out the foes who lie fallen', () => {
  const { table, tam, ids, order } = fight();
  for (const markerId of [tam, ids[2]]) table.do('marker.fall', { markerId });
  table.do('fight.end', {});
  table.do('fight.start', {});
  expect(order().map(({ name }) => name)).toEqual(['Mira', 'Tam', 'Thug 2']);
});

test('someone who has acted gets a second turn only when that is asked for', () => {
  const { table, mira, current, next } = fight();
  next();
  expect(() => table.do('fight.turn', { id: mira })).toThrow('Mira has acted this round');
  table.do('fight.turn', { id: mira, again: true });
  expect(current().name).toBe('Mira');
});

test('play returns to whoever was interrupted, the last first', () => {
  const { table, tam, ids, order, current, next } = fight();
  table.do('fight.turn', { id: tam });
  table.do('fight.turn', { id: ids[2] });
  expect(order().flatMap(({ name, interrupted }) => (interrupted ? name : []))).toEqual(['Mira', 'Tam']);
  const names = [1, 2, 3].map(() => next() && current().name);
  expect(names).toEqual(['Tam', 'Mira', 'Thug 2']);
});

test('one who falls on their turn keeps it, and gets up in their old place', () => {
  const { table, mira, ids, order, current, next } = fight();
  table.do('marker.move', { markerId: mira, to: at(70) });
  table.do('marker.fall', { markerId: mira });
  expect(current()).toMatchObject({ name: 'Mira', fallen: true });
  next();
  next();
  table.do('marker.fall', { markerId: ids[2] });
  expect(current()).toMatchObject({ name: 'Thug 1', fallen: true });
  next();
  next();
  expect(current().name).toBe('Tam');
  table.do('marker.rise', { markerId: mira });
  expect(order().map(({ name }) => name)).toEqual(['Mira', 'Tam', 'Thug 1', 'Thug 2']);
  expect(table.view.scene.markers.filter(({ name }) => name.includes('Mira'))).toMatchObject([
    { id: mira, at: at(70) },
  ]);
});

test('a firing does not shorten a round, and a fight does not end a broken sleep', () => {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  const maker = table.magician();
  table.wellspring(mira, { ...FIREBALL, draws: [] }, HIT);
  const start = table.state.clock;
  for (const seconds of [3600, 3603])
    table.lay(maker, [condition('Then', { kind: 'notBefore', at: start + seconds })]);
  table.do('clock.sleep', { sleeperIds: [mira] });
  table.do('fight.start', {});
  table.do('fight.next', {});
  table.do('fight.next', {});
  expect(table.state.clock).toBe(start + 3610);
  expect(table.view.due.firings.map(({ clock }) => clock - start)).toEqual([3600, 3603]);
  expect(() => table.do('clock.resume', { how: 'goOn' })).toThrow('End it first');
  table.do('fight.end', {});
  table.do('clock.resume', { how: 'goOn' });
  expect(table.card(mira).wellspring.thaums).toBe(8);
});

test('sleep takes a length, and less than a night restores nothing, even when it is broken into', () => {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  table.wellspring(mira, { ...FIREBALL, price: 5, draws: [] }, HIT);
  const start = table.state.clock;
  const thaums = () => table.card(mira).wellspring.thaums;
  table.lay(table.magician(), [condition('Then', { kind: 'notBefore', at: start + 3600 })]);
  table.do('clock.sleep', { sleeperIds: [mira], seconds: 7200 });
  table.do('clock.resume', { how: 'goOn' });
  expect([table.state.clock - start, thaums(), table.view.latest[0].aside]).toEqual([
    7200,
    3,
    'too short to rest',
  ]);
  table.do('clock.sleep', { sleeperIds: [mira], seconds: 60, rests: true });
  expect(thaums()).toBe(8);
  table.undo();
  table.do('clock.sleep', { sleeperIds: [mira], seconds: 36_000 });
  expect([table.state.clock - start, thaums()]).toEqual([43_200, 8]);
});
