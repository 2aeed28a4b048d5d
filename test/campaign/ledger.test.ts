import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '#shared/result';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { runCommand } from '#main/campaign/run/commands';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { at, condition, FIREBALL, HIT, MISS, named, tavern, things } from '../support/play';

/** Moves that between them touch every part of the state. `n` picks their details. */
function moves({ table, mira, hearth }, maker, focus) {
  const any = (items, n) => [...items][n % Math.max(1, [...items].length)];
  const casts = () =>
    table.ledger.live.filter(({ fact }) => fact.type.startsWith('cast.')).map(({ id }) => id);
  return [
    (n) =>
      table.wellspring(mira, {
        ...FIREBALL,
        price: n % 14,
        seconds: any([1, 60], n),
        positionId: 'position-desperate',
        targets: [named('Ezekiel')],
      }),
    (n) =>
      table.correct(any(casts(), n), ({ draft, ruling }) => {
        draft.seconds = any([1, 60, 600], n);
        if (draft.system === 'normality') return void (ruling.success = n % 2 === 0);
        Object.assign(draft, { price: n % 11, draws: 'spare' });
        Object.assign(ruling, {
          severe: n % 2 === 0,
          dealt: [{ target: named(''), amount: n % 4, kind: 'mental' }],
        });
      }),
    (n) => table.normality(maker, { focusIds: [focus], things: things(n % 9), seconds: n }),
    (n) =>
      table.normality(mira, { dispelId: any(table.state.spells.keys(), n) ?? 'none', things: things(2) }),
    (n) =>
      table.lay(
        maker,
        [condition('Word'), condition('Later', { kind: 'notBefore', at: table.state.clock + n })],
        { seconds: 90 },
      ),
    (n) =>
      table.do('condition.tick', { conditionId: any(table.state.conditions.keys(), n), ticked: n % 3 > 0 }),
    (n) => table.do('cast.reverse', { castId: any(casts(), n) }),
    (n) => table.do('clock.advance', { seconds: n + 1 }),
    () => table.do('clock.sleep', { sleeperIds: [mira] }),
    (n) => table.do('marker.move', { markerId: any([mira, hearth], n), to: at(n % 400) }),
    (n) => table.do('character.heal', { characterId: mira, harmId: any(table.card(mira).harm, n)?.id }),
    () => table.do('character.spendXp', { characterId: mira, on: '', wordId: null }),
    (n) =>
      table.do('character.adjust', {
        characterId: mira,
        figure: any(['thaums', 'maximum', 'slippage'], n),
        value: n % 10,
        reason: 'Fiat',
      }),
    (n) => table.do('scene.add', { name: 'Scene', copyOf: n % 2 ? table.state.sceneId : null }),
    (n) => table.do('scene.remove', { sceneId: any(table.state.scenes.keys(), n) }),
    (n) => table.do('rules.edit', { table: 'sizes', rows: [{ id: null, cells: ['Person', String(n % 5)] }] }),
    (n) => table.do('secret.set', { id: mira, secret: n % 2 === 0 }),
    () => table.do('source.stoke', { sourceId: null }),
    () => table.do('session.end', {}),
  ];
}

test('after any commands, Thaums are conserved, each undo restores the exact prior state, and each redo the next', () => {
  let made = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(24), fc.nat(900)), { minLength: 10, maxLength: 50 }), (script) => {
      const scene = tavern();
      const { table } = scene;
      const maker = table.magician();
      const all = moves(scene, maker, table.do('focus.consecrate', { characterId: maker, name: 'Watch' }));
      const held = ({ casters, props }) =>
        [...casters.values(), ...props.values()].reduce(
          (total, each) => total + (each.thaums ?? each.left),
          0,
        );
      const states = [structuredClone(table.state)];
      for (const [move, n] of script) {
        const result = attempt(() => all[move < all.length ? move : move % 3](n));
        const { fact } = table.ledger.entries.at(-1);
        if (!result.ok) expect(table.state).toEqual(states.at(-1));
        else if (fact.type === 'cast.wellspring')
          expect(held(states.at(-1)) - held(table.state) + fact.payment.overdraw).toBe(fact.cost);
        if (result.ok) states.push(structuredClone(table.state));
        for (const [id, { thaums }] of table.state.casters)
          expect(thaums).toBeLessThanOrEqual(table.state.characters.get(id).wellspring?.maximum ?? 0);
        for (const { left, full } of table.state.props.values()) expect(left).toBeLessThanOrEqual(full);
      }
      made += states.length;
      for (const state of states.toReversed().slice(1)) {
        table.undo();
        expect(table.state).toEqual(state);
      }
      for (const state of states.slice(1)) {
        table.redo();
        expect(table.state).toEqual(state);
      }
      expect(new CampaignLedger('test', JSON.parse(JSON.stringify(table.ledger.entries))).state).toEqual(
        table.state,
      );
    }),
    { numRuns: 60 },
  );
  expect(made).toBeGreaterThan(600);
});

test('undoing far back through the checkpoints agrees with a fresh fold', () => {
  const ledger = sampleCampaign('long', new Date(0), 900);
  for (let step = 0; step < 700; step++) {
    runCommand(
      ledger,
      'undo',
      { entryId: ledger.undoable.id },
      { id: `undo-${step}`, now: new Date(0), die: () => 1 },
    );
    if (step % 37 === 0) expect(ledger.state).toEqual(new CampaignLedger('long', [...ledger.entries]).state);
  }
});

test('a command sent twice runs once, a stale undo is refused, a new command clears redo, and creation stays', () => {
  const { table } = tavern();
  const send = () =>
    runCommand(
      table.ledger,
      'clock.advance',
      { seconds: 60 },
      { id: 'once', now: new Date(), die: table.die },
    );
  expect(send()).toBe(send());
  expect(table.state.clock).toBe(8 * 3600 + 60);
  table.undo();
  expect(() => table.do('undo', { entryId: 'once' })).toThrow('Only the latest entry');
  table.do('note.add', { text: 'On we go', secret: false });
  expect(table.view.redo).toBeNull();
  while (table.view.undo) table.undo();
  expect(() => table.do('undo', { entryId: table.ledger.entries[0].id })).toThrow('nothing to undo');
});

test('a reversal gives back what is still missing, once, and keeps what came after', () => {
  const { table, mira, left, thaums } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, positionId: 'position-desperate' }, MISS);
  table.wellspring(mira, { ...FIREBALL, draws: [] });
  table.do('cast.reverse', { castId });
  expect([thaums(), left(), table.card(mira).harm, table.card(mira).wellspring.slippage]).toEqual([
    4,
    5,
    [],
    0,
  ]);
  expect(table.lines({ kind: 'cast' }).map(({ status }) => status)).toEqual(['live', 'live', 'reversed']);
  expect(() => table.do('cast.reverse', { castId })).toThrow('reversed already');
});

test('a reversal gives nothing across a sleep, a refill or a healing, and says so', () => {
  const { table, mira, left, thaums } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, positionId: 'position-desperate' }, MISS);
  table.do('clock.sleep', { sleeperIds: [mira] });
  table.do('character.heal', { characterId: mira, harmId: table.card(mira).harm[0].id });
  table.wellspring(mira, { ...FIREBALL, positionId: 'position-desperate' }, MISS);
  table.do('cast.reverse', { castId });
  expect([thaums(), left(), table.card(mira).harm.length, table.card(mira).wellspring.slippage]).toEqual([
    7, 2, 1, 1,
  ]);
  expect(table.detail('Given back')).toMatch(/Slippage notes: 2 → 1; .*No longer counts: Mira was healed of/);
});

test('reversals restore what lingered before, and a dispelled spell', () => {
  const { table, mira } = tavern();
  const dispelId = table.lay(table.magician(), [condition('Dusk')]);
  const tries = [
    [1, 1],
    [1, 1],
    [6, 1],
  ].map((casting, index) =>
    table.normality(mira, { dispelId, things: things(index * 2 + 1) }, casting, Array(index * 2 + 1).fill(6)),
  );
  table.do('cast.reverse', { castId: tries[1] });
  expect(table.card(mira).normality.lingering).toBe(4);
  table.do('cast.reverse', { castId: tries[2] });
  expect([table.card(mira).normality.lingering, table.view.waiting.length]).toEqual([1, 1]);
});

test('search ignores case and accents, and housekeeping and undone entries wait to be asked for', () => {
  const { table, mira } = tavern();
  table.wellspring(
    mira,
    {
      ...FIREBALL,
      targets: [named('Gómez’s hat')],
      alterations: [{ reason: 'Über clever', amount: -1, unit: 'thaums', presetId: null }],
    },
    HIT,
  );
  table.wellspring(mira, FIREBALL, MISS);
  table.undo();
  const count = (filter) => table.lines(filter).length;
  expect(
    [
      { search: "GOMEZ's uber" },
      { search: 'gomez zebra' },
      { outcome: 'failure' },
      { outcome: 'failure', undone: true },
    ].map(count),
  ).toEqual([1, 0, 0, 1]);
  expect(
    [{}, { housekeeping: true }, { characterId: mira }, { system: 'normality' }, { session: 2 }].map(count),
  ).toEqual([4, 5, 2, 0, 0]);
});

test('play that no one started a session for still has one, with its recap and chart', () => {
  const { table, mira } = tavern();
  const first = table.wellspring(mira, FIREBALL, HIT);
  table.wait(7 * 24 * 60);
  table.wellspring(mira, FIREBALL, HIT);
  table.do('session.start', { title: 'Late start' });
  expect(table.ask('ledger.sessions')).toMatchObject([
    { number: 1, title: '', casts: 1 },
    { number: 2, title: 'Late start', casts: 1 },
  ]);
  expect(
    table
      .ask('ledger.recap', { session: 1, players: false })
      .sections.map(({ items }) => items.map(({ text }) => text)),
  ).toEqual([
    ['Mira cast Conjure Heat Orb at Bandit, and it worked.'],
    ['7 of 8 Thaums'],
    ['1 cast: 1 success'],
    ['3 Thaums', '1 Thaum'],
  ]);
  expect(table.ask('ledger.chart', { session: 1 })[0].points).toMatchObject([
    { value: 8 },
    { value: 7, entryId: first },
  ]);
  expect(table.ask('ledger.chart', { session: 2 })[0].points).toMatchObject([{ value: 7 }, { value: 3 }]);
});
