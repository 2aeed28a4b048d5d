// What the clock is said to bring is what advancing it does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf } from '#shared/format/time';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { AnyPlay } from '../support/any-play';
import { at, condition, FIREBALL, HIT, party } from '../support/play';

const comingOn = (table) => table.ask('clock.coming', { count: 9_999 });

test('firings, endings, fires, study and cleansing come in order', () => {
  const { table, mira, hearth, ezekiel, bandit } = party();
  table.wellspring(mira, { ...FIREBALL, seconds: 4 * MINUTE, draws: [{ sourceId: hearth, thaums: 1 }] }, HIT);
  table.lay(ezekiel, [condition('Dusk', { kind: 'daily', from: 18 * HOUR, to: 19 * HOUR })]);
  table.lay(ezekiel, [condition('A knock')]);
  table.do('marker.fall', { markerId: bandit });
  const [focus] = table.card(ezekiel).normality.foci;
  table.do('focus.cleanse', { characterId: ezekiel, focusId: focus.id, passed: false });
  table.do('word.learn', { characterId: ezekiel, name: 'DOOR', supernal: ['Keys', 'Salt'], by: 'study' });
  expect(comingOn(table).map(({ at, text }) => [at - table.state.clock, text])).toEqual([
    [4 * MINUTE, 'Conjure Heat Orb ends'],
    [10 * MINUTE, 'Tavern hearth is full again'],
    [3 * HOUR, 'Body of Bandit is cold'],
    [10 * HOUR, 'The ward fires'],
    [16 * HOUR, 'Ezekiel may try to cleanse a focus'],
    [21 * DAY, 'Ezekiel’s study of DOOR is done'],
  ]);
});

test('a card says what it waits for, and who is nearest', () => {
  const { table, ezekiel, bandit } = party();
  table.do('token.add', { name: 'Altar', secret: false, at: at(750) });
  const typed = table.ask('conditions.read', { text: 'within 10 ft of the altar\nThe tide', spot: null });
  const spell = table.lay(
    ezekiel,
    typed.map((each) => each.condition),
  );
  const card = () => table.view.waiting.flatMap(({ outlook, conditions }) => [outlook, conditions[0].note]);
  expect(card()).toEqual(['Waits for 2 conditions', 'Bandit is nearest, at 35 ft']);
  table.tick(spell, 1);
  expect(card()[0]).toBe('Fires if anyone goes near Altar');
  table.tick(spell, 1, false);
  table.do('marker.move', { markerId: bandit, to: at(700) });
  expect(card()).toEqual(['Waits only for “The tide”', 'Bandit is there']);
});

/** Moves the clock on by one step, and lists what that brought, from the entry and the table alone. */
function advance(table, seconds) {
  const { characters, clock } = table.view;
  const barredIds = characters
    .filter(({ retired, normality }) => !retired && normality?.foci.length && !normality.mayCleanse)
    .map(({ id }) => id);
  table.do('clock.advance', { seconds });
  const brought = (table.ledger.live.at(-1).after ?? []).flatMap((event) => {
    const { type, spell, source, word, standingId, left } = event;
    if (event.at <= clock) return [];
    if (type === 'spell.fired') return `firing ${spell.id}`;
    if (type === 'spell.expired' || type === 'standing.lapsed') return `ending ${spell?.id ?? standingId}`;
    if (type === 'source.refilled' || (type === 'source.faded' && left === 0)) return `source ${source.id}`;
    return type === 'word.studied' ? `magician ${word.id}` : [];
  });
  const isNewDay = dayOf(table.state.clock) > dayOf(clock);
  return [...new Set([...brought, ...(isNewDay ? barredIds.map((id) => `magician ${id}`) : [])])].sort();
}

test('after any play, nothing comes before the first that is listed, and just that comes then', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
      const table = AnyPlay.started(seed).play(120);
      for (let step = 0; step < 8; step++) {
        const coming = comingOn(table);
        if (coming.length === 0) return void expect(advance(table, 400 * DAY)).toEqual([]);
        const [{ at }] = coming;
        const due = coming.filter((each) => each.at === at);
        if (at - table.state.clock > 1) expect(advance(table, at - table.state.clock - 1)).toEqual([]);
        expect(advance(table, 1)).toEqual(due.map(({ kind, id }) => `${kind} ${id}`).sort());
        expect(table.state.clock).toBe(at);
        for (const { kind } of due) seen.add(kind);
      }
    }),
    { seed: 35, numRuns: 30, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(['ending', 'firing', 'magician', 'source']);
});
