import { expect, test } from 'vitest';
import { playersTable } from '#main/campaign/players/table';
import { at, FIREBALL, HIT, Table, tavern, things } from '../support/play';

function melee() {
  const { table, mira } = tavern();
  const add = (name, x, secret = false) => table.do('token.add', { name, secret, at: at(x), limit: 37 });
  const [thug, cook, spy] = [add('Thug', 500), add('Cook', 530), add('Spy', 470, true)];
  const harm = () => table.view.scene.tokens.map((token) => token.harm);
  const told = () => JSON.stringify(playersTable(table.ledger).latest(9));
  return { table, mira, thug, cook, spy, harm, told };
}

function correct(table, castId, change) {
  const { corrected } = table.ask('correction.start', { castId });
  change(corrected.sides[0]);
  table.do('cast.correct', { castId, corrected });
}

const deal = (table, ids, amount) => table.do('harm.deal', { ids, amount, kind: 'physical', reason: '' });

test('Harm is dealt to several at once, and healed', () => {
  const { table, mira, thug, spy, harm, told } = melee();
  deal(table, [mira, thug, spy], 2);
  expect(table.view.latest[0]).toMatchObject({ subject: 'Mira, Thug and Spy', text: 'took 2 Harm each' });
  expect(told()).toContain('Mira and Thug');
  expect(told() + JSON.stringify([...playersTable(table.ledger).state.props.values()])).not.toMatch(
    /Spy|\b37\b/,
  );
  deal(table, [mira, thug], -1);
  expect([harm(), table.card(mira).harm.length]).toEqual([[1, 0, 2], 1]);
  deal(table, [mira, thug], -5);
  expect([harm(), table.card(mira).harm.length]).toEqual([[0, 0, 2], 0]);
  expect(() => deal(table, [thug], -1)).toThrow('Thug had no Harm to heal');
});

test('a cast asks for those inside it, and its Harm goes with it', () => {
  const { table, mira, thug, harm, told } = melee();
  const spell = {
    ...FIREBALL,
    targets: [{ id: thug, name: 'Thug' }],
    sizeId: 'size-cart',
    price: 0,
    draws: [],
  };
  const castId = table.wellspring(mira, spell, HIT);
  const rows = table.view.results[0].sides[0].harm.rows;
  expect(rows.map(({ target }) => target.name)).toEqual(['Thug', 'Cook', 'Spy']);
  correct(
    table,
    castId,
    ({ ruling }) =>
      (ruling.dealt = rows.map((row, index) => ({
        target: row.target,
        kind: 'physical',
        amount: 3 - index,
      }))),
  );
  expect(harm()).toEqual([3, 2, 1]);
  expect(told()).toContain('Harm to Cook');
  expect(told()).not.toMatch(/Spy|unseen/);
  const healing = deal(table, [thug], -1);
  correct(table, castId, ({ draft }) => (draft.sizeId = 'size-speck'));
  expect(harm()).toEqual([2, 0, 0]);
  correct(table, castId, ({ ruling }) => (ruling.outcome = 'failure'));
  expect([harm(), table.ledger.find(healing).inert]).toEqual([[0, 0, 0], 'moot']);
});

test('a Normality spell harms and heals, and anyone falls in a campaign with no Wellspring', () => {
  const table = new Table();
  const ezekiel = table.magician();
  const vera = table.character('Vera', {});
  table.do('campaign.setup', { name: 'Test', units: 'ft', systems: ['normality'] });
  const focusIds = [table.do('focus.consecrate', { characterId: ezekiel, name: 'Bone' })];
  const target = { id: vera, name: 'Vera' };
  for (const [amount, levels] of [
    [2, [2]],
    [-2, []],
  ]) {
    const castId = table.normality(
      ezekiel,
      { effect: 'Touch', focusIds, targets: [target], things: things(0) },
      [6],
      [1],
    );
    correct(table, castId, ({ ruling }) => (ruling.dealt = [{ target, amount, kind: 'mental' }]));
    expect(table.card(vera).harm.map(({ level }) => level)).toEqual(levels);
  }
  table.do('marker.fall', { markerId: vera });
  expect([table.card(vera).fallen, table.view.scene.props]).toEqual([true, []]);
  table.do('clock.advance', { seconds: 90_000 });
  expect(table.ledger.live.at(-1).fact.sleepers.map(({ id }) => id)).toEqual([ezekiel]);
  table.do('marker.rise', { markerId: vera });
  expect(table.card(vera).fallen).toBe(false);
});

test('the palette finds a note wherever it is', () => {
  const { table, thug } = melee();
  table.do('token.edit', { tokenId: thug, name: 'Thug', secret: false, notes: 'Has the brass kéy' });
  table.do('scene.note', { sceneId: table.state.sceneId, notes: 'The key is lost' });
  table.do('note.add', { text: 'A key was seen', secret: true });
  for (let count = 0; count < 30; count++) table.do('note.add', { text: 'Rain', secret: false });
  expect(table.ask('notes.find', { search: 'KEY' }).map(({ on }) => on)).toEqual(['scene', 'token', 'entry']);
});

test('a spell reaches a fallen friend where they lie', () => {
  const { table, mira } = tavern();
  const tobin = table.caster('Tobin', 'Scout', 'Evoke');
  table.do('marker.move', { markerId: tobin, to: at(380) });
  table.do('marker.fall', { markerId: tobin });
  const feet = () => {
    const castId = table.wellspring(
      mira,
      { words: 'Shape Heat Orb', targets: [{ id: tobin, name: 'Tobin' }] },
      HIT,
    );
    return table.ledger.find(castId).fact.feet;
  };
  expect(feet()).toBe(18);
  table.do('marker.move', { markerId: tobin, to: at(250) });
  expect(table.view.scene.markers.find(({ name }) => name === 'Body of Tobin').at).toEqual(at(250));
  expect(feet()).toBe(5);
});
