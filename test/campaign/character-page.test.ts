import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { Seat } from '#main/campaign/players/seat';
import { SYSTEMS } from '#main/campaign/systems/index';
import { trailOf } from '#main/campaign/fold/trail';
import { AnyPlay } from '../support/any-play';
import { exportLog, playersView } from '../support/exports';
import { FIREBALL, HIT, party, Table, tavern } from '../support/play';

const award = (table, characterId, xp) => table.do('character.awardXp', { characterId, xp, reason: '' });
const story = (table, characterId) => table.ask('character.story', { characterId, count: 20 });

test('XP has a balance, which spending more than there is takes below 0', () => {
  const { table, mira, ezekiel } = party();
  award(table, mira, 12);
  table.do('character.spendXp', { characterId: mira, on: '', wordId: 'word-quell' });
  expect(table.card(mira).xp).toBe(2);
  table.do('character.spendXp', { characterId: mira, on: 'Fencing', wordId: null, xp: 5 });
  expect([table.card(mira).xp, table.view.latest[0].text]).toEqual([-3, 'spent 5 XP on Fencing']);
  table.undo();
  award(table, mira, -2);
  award(table, ezekiel, 4);
  table.do('character.spendXp', { characterId: ezekiel, on: 'Latin', wordId: null, xp: 1 });
  expect([table.card(mira).xp, table.card(ezekiel).xp]).toEqual([0, 3]);
  expect(() => table.do('character.spendXp', { characterId: ezekiel, on: '', wordId: 'word-quell' })).toThrow(
    'has no Wellspring',
  );
});

test('a session ends with its title, XP and tellings in one undo step, or not at all', () => {
  const { table, mira, tobin } = party();
  table.wellspring(tobin, { ...FIREBALL, price: 0 }, HIT);
  const hidden = table.wellspring(
    mira,
    { ...FIREBALL, words: 'Shape Heat Fog', price: 0, secret: true },
    HIT,
  );
  table.do('note.add', { text: 'The butler', secret: true });
  expect(table.ask('session.untold')).toMatchObject([{ id: hidden }]);

  const ending = {
    title: 'Ashes',
    awards: [mira, tobin].map((characterId) => ({ characterId, xp: 3 })),
    tellIds: [hidden],
  };
  const before = table.ledger.entries.length;
  expect(() => table.do('session.end', { ...ending, awards: [{ characterId: 'no-one', xp: 1 }] })).toThrow(
    'does not exist',
  );
  expect(table.ledger.entries).toHaveLength(before);

  table.do('session.end', ending);
  const log = () => exportLog(table.ledger, { format: 'md', session: 1, players: true });
  for (const part of ['Session 1: Ashes', 'Shape Heat Fog', 'was awarded 3 XP'])
    expect(log()).toContain(part);
  expect(table.view.session).toMatchObject({ number: 2, lastPlayAt: null });
  table.undo();
  expect([table.card(mira).xp, table.view.session.number, table.view.session.title]).toEqual([0, 1, '']);
  expect(log()).not.toContain('Shape Heat Fog');
});

test('each of the party has a colour, the same for everyone, and a hidden one uses none up', () => {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Shape');
  const twin = table.character('Twin', {}, true);
  const foe = table.character('Foe', { npc: true });
  const tobin = table.caster('Tobin', 'Scout', 'Shape');
  table.do('thing.reveal', { id: twin });
  expect([mira, tobin, twin, foe].map((id) => table.card(id).look.colour)).toEqual([
    'sky',
    'leaf',
    'lilac',
    null,
  ]);

  const image = { file: `${'a'.repeat(64)}.png`, name: 'face.png', width: 9, height: 9 };
  table.do('character.colour', { characterId: tobin, colour: 'rose' });
  for (const [x, characterId] of [tobin, foe].entries()) {
    table.do('character.portray', { characterId, image });
    table.do('marker.move', { markerId: characterId, to: { x: 100 * x, y: 0 } });
  }
  const { party, scene } = playersView(table.ledger);
  const look = { colour: 'rose', portrait: image.file };
  expect([party.find(({ name }) => name === 'Tobin').look, table.view.scene.markers.at(-1).look]).toEqual([
    look,
    look,
  ]);
  expect(Object.fromEntries(scene.markers.map(({ name, look }) => [name, look.portrait]))).toEqual({
    Tobin: image.file,
    Foe: null,
  });
  expect(new Seat(table.ledger, tobin).view().colour).toBe('rose');
});

test('the dice on a page are those of the panel', () => {
  const { table, mira } = tavern();
  table.do('harm.deal', { ids: [mira], amount: 1, kind: 'physical', reason: '' });
  const scope = { kind: 'character', id: mira, name: 'Mira' };
  table.do('standing.add', { alteration: { reason: 'Drunk', amount: -1, unit: 'dice' }, scope, until: null });
  const draft = { ...blankWellspring(table.state.rules, mira), ...FIREBALL };
  const { pool, odds } = table.ask('cast.quote', { draft, opposed: false });
  expect(table.card(mira).wellspring.test).toEqual({ ...pool, dice: 3, chance: odds.success });
});

test('a story has Words learned, falls and only the worst Slippage, and the Words tried are counted', () => {
  const { table, mira } = tavern();
  for (const price of [9, 4, 2, 3]) {
    table.wellspring(mira, { words: 'Conjure Heat Orb', price, draws: [] });
    table.do('harm.deal', { ids: [mira], amount: -9, kind: 'physical', reason: '' });
  }
  table.wellspring(mira, { words: 'Rend Heat Orb', price: 0, draws: [] });
  table.do('session.start', { title: '' });
  table.do('session.start', { title: '' });
  table.do('marker.fall', { markerId: mira });
  expect(table.ask('words.tried', { characterId: mira })).toBe(1);
  table.do('character.spendXp', { characterId: mira, on: '', wordId: 'word-rend' });
  expect(table.ask('words.tried', { characterId: mira })).toBe(2);
  expect(
    story(table, mira).lines.map(({ session, text, harm }) => `${session} ${text} ${harm}`.trim()),
  ).toEqual([
    '2 Learned the Word Rend for 10 XP · Wellspring maximum 8 → 9, from 4 Slippage notes',
    '2 Fell',
    ...[3, 2, 4].map((harm) => `1 Conjure Heat Orb: overdrew, and took ${harm} Harm`),
  ]);
});

test('a chart has each change while there are few, and then each session’s worst moment', () => {
  const { table, mira } = tavern();
  function evening(...prices) {
    for (const price of prices) table.wellspring(mira, { words: 'Conjure Heat Orb', price, draws: [] }, HIT);
    table.do('clock.sleep', { sleeperIds: [mira] });
    table.do('session.end', {});
  }
  const values = () =>
    story(table, mira).charts[0].columns.map(({ steps }) => steps.map(({ value }) => value));
  evening(2, 3);
  evening();
  expect(values()).toEqual([[8, 6, 3, 8], [8]]);
  for (let session = 3; session <= 21; session++) evening(1, session % 5);
  expect(values().slice(0, 6)).toEqual([[3], [8], [4], [3], [7], [6]]);
  expect(story(table, mira).charts).toMatchObject([{ shows: 'lowest', columns: { length: 21 } }]);
});

test('the trail of a figure has every change that folding the ledger shows', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
      const { ledger } = AnyPlay.started(seed).play(120);
      for (const { state } of ledger.replay(0, ledger.live.length))
        for (const character of state.characters.values())
          for (const [system, { chart }] of Object.entries(SYSTEMS)) {
            if (chart.ceiling(character) === undefined) continue;
            const last = trailOf(state, character.id, system, Infinity).at(-1);
            expect([last.value, last.ceiling]).toEqual([
              chart.value(state, character),
              chart.ceiling(character),
            ]);
          }
    }),
    { numRuns: 20 },
  );
});

test('XP, a colour or a page shows the players nothing of what a secret cast cost', () => {
  const { table, mira } = party();
  const draft = { ...blankWellspring(table.state.rules, mira), words: 'Shape Heat Fog' };
  table.wellspring(mira, { ...draft, price: 9, secret: true }, HIT);
  table.do('page.write', { name: 'Mist', draft });
  table.do('character.colour', { characterId: mira, colour: 'rose' });
  table.do('session.end', { awards: [{ characterId: mira, xp: 5 }] });
  expect(playersView(table.ledger).party[0]).toMatchObject({
    harm: [],
    wellspring: { thaums: 8 },
    look: { colour: 'rose' },
  });
  expect(new Seat(table.ledger, mira).character).toMatchObject({
    xp: 5,
    colour: 'rose',
    harm: { length: 1 },
  });
  const write = (format) =>
    exportLog(table.ledger, { format, session: null, characterId: null, players: true });
  expect(write('sheets')).toMatch(/5 XP.*8 of 8.*Mist/s);
  expect(write('chat')).toContain('Mira was awarded 5 XP');
});

test('a Magic Word that is known already is no part of the story', () => {
  const { table, ezekiel } = party();
  table.do('word.learn', { characterId: ezekiel, name: 'FIRE', supernal: ['Ash', 'Salt'], by: 'already' });
  expect([playersView(table.ledger).latest[0].text, story(table, ezekiel).lines]).toEqual([
    'knew the Word FIRE already',
    [],
  ]);
});
