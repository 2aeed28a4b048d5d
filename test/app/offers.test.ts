// An offer has one owner, which the panel, the window and the phone all read. So has the curtain.
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { castsOf } from '#main/campaign/systems/index';
import { wish } from '../support/handset';
import { at, FIREBALL, party } from '../support/play';
import { watched } from '../support/watched';

async function offering() {
  const played = party();
  const { table, mira, ezekiel, bandit } = played;
  const app = await watched(table, [mira, ezekiel]);
  const draft = {
    ...blankWellspring(table.state.rules, mira),
    ...FIREBALL,
    feet: null,
    targets: [{ id: bandit, name: 'Bandit' }],
  };
  await app.director('players.offer', { draft });
  return {
    ...played,
    ...app,
    draft,
    dealing: async (id = mira) => (await app.phone(id, 'phone.view')).dealing,
  };
}

test('the phone, the window and the panel have the same terms after open play changes them', async () => {
  const { director, window, dealing, bandit } = await offering();
  const before = await dealing();
  await director('marker.move', { markerId: bandit, to: at(4000) });
  const [{ spell, id }, { offer }, { offers }] = [
    await dealing(),
    await window(),
    await director('app.snapshot'),
  ];
  expect([id === before.id, spell.terms.price === before.spell.terms.price]).toEqual([false, false]);
  expect([offer.terms, offer.isOutdated, offers[0].isOutdated]).toEqual([spell.terms, false, false]);
});

test('a secret cast, its typing, and the Undo of a secret note leave an open offer as it is', async () => {
  const { table, mira, director, seen, draft } = await offering();
  const entryId = await director('note.add', { text: 'Hush', secret: true });
  await director('players.offer', { draft });
  const before = await seen();
  await director('undo', { entryId });
  await director('players.outdate', { draft: { ...draft, words: 'Rend', secret: true } });
  expect(await seen()).toEqual(before);
  await director('cast.wellspring', { draft: { ...draft, secret: true }, dice: { by: 'app' } });
  const after = await seen();
  expect([after.table, after[mira].view.dealing]).toEqual([before.table, before[mira].view.dealing]);
  expect([table.card(mira).wellspring.thaums, (await director('app.snapshot')).offers[0].isOutdated]).toEqual(
    [4, true],
  );
});

test.each(['the player', 'the Director'])(
  'a Normality offer is cast once if both press Cast, %s first',
  async (who) => {
    const { table, ezekiel, director, tryAsDirector, phone, dealing } = await offering();
    const { draft } = table.side(ezekiel, {
      focusIds: [...table.state.magicians.get(ezekiel).foci.keys()],
      things: [],
    });
    await director('players.offer', { draft });
    const [{ id: offerId }, { seal }] = [
      await dealing(ezekiel),
      await director('cast.quote', { draft, opposed: false }),
    ];
    const presses = [
      () => phone(ezekiel, 'phone.accept', { offerId, dice: '' }),
      () =>
        tryAsDirector('cast.normality', {
          sides: [{ draft, casting: { by: 'app' }, normality: { by: 'app' }, seal }],
        }),
    ];
    await Promise.all((who === 'the player' ? presses : presses.reverse()).map((press) => press()));
    expect([
      table.ledger.live.flatMap(({ fact }) => castsOf(fact)).length,
      (await dealing(ezekiel)).state,
    ]).toEqual([1, 'cast']);
  },
);

test('a player who casts after untold play has changed their offer shows the table no new figure', async () => {
  const { table, mira, director, phone, dealing, window, draft } = await offering();
  await director('cast.wellspring', { draft: { ...draft, secret: true, price: 7 }, dice: { by: 'app' } });
  const [{ id: offerId, spell }, { length }] = [await dealing(), table.ledger.entries];
  await phone(mira, 'phone.accept', { offerId, dice: '' });
  expect(await dealing()).toMatchObject({ spell, isHeld: true });
  expect((await window()).offer).toMatchObject({ terms: spell.terms, isOutdated: true });
  expect(table.ledger.entries).toHaveLength(length);
  expect(table.view.staleCards).toEqual([{ id: mira, text: 'They see 8 of 8 Thaums' }]);
  await director('players.offer', { draft });
  expect(await dealing()).toMatchObject({ isHeld: false });
});

test('what is on offer is not cast backstage, and an older offer comes back to the window', async () => {
  const { table, ezekiel, director, window, draft } = await offering();
  const focusIds = [...table.state.magicians.get(ezekiel).foci.keys()];
  await director('players.offer', { draft: table.side(ezekiel, { focusIds }).draft });
  await director('players.withdraw', { casterId: ezekiel });
  expect((await window()).offer.caster).toBe('Mira');
  await director('scene.add', { name: 'Crypt', copyOf: null });
  await expect(director('cast.wellspring', { draft, dice: { by: 'app' } })).rejects.toThrow('is on offer');
});

test('a secret proposal that the Director edits and rolls reaches its player', async () => {
  const { mira, director, phone, dealing, window } = await offering();
  await phone(mira, 'phone.propose', wish({ targets: ['1 Bandit'] }, { secret: true }));
  const [{ asked }] = (await director('app.snapshot')).phones.proposals;
  await director('phones.open', { proposalId: asked.id });
  await director('cast.wellspring', { draft: { ...asked.draft, risks: 'Smoke' }, dice: { by: 'app' } });
  expect([(await dealing()).result.subject, (await window()).latest.map(({ subject }) => subject)]).toEqual([
    'Mira',
    ['Ezekiel'],
  ]);
});

test('someone who is placed and removed behind the curtain is never met, and one who is left there is met as it rises', async () => {
  const { table, director, window } = await offering();
  await director('players.set', { curtain: true });
  const [gone, left] = [
    await director('token.add', { name: 'Ghoul', secret: false, at: at(1) }),
    await director('token.add', { name: 'Cat', secret: false, at: at(2) }),
  ];
  await director('marker.remove', { markerId: gone });
  await director('players.set', { curtain: false });
  expect([gone, left].map((id) => table.state.seen.table.met.has(id))).toEqual([false, true]);
  expect((await window()).scene.markers.map(({ name }) => name)).toContain('Cat');
  const { length } = table.ledger.entries;
  for (const curtain of [true, false]) await director('players.set', { curtain });
  expect(table.ledger.entries).toHaveLength(length);
});

test('a sheet’s file has the name that the players know', async () => {
  const { table, director, seen } = await offering();
  const sheet = { ...table.view.characters[0].sheet, name: 'Stranger', npc: true };
  const characterId = await director('character.add', { sheet, secret: false });
  await director('thing.reveal', { id: characterId });
  await director('character.edit', { characterId, sheet: { ...sheet, name: 'Orlok' }, secret: false });
  expect(JSON.stringify(await seen())).not.toContain('Orlok');
  const { name } = await director('export.save', {
    format: 'sheets',
    session: null,
    characterId,
    players: true,
  });
  expect(name).toBe('Test Stranger for players.html');
});

test('a phone is nudged when an older line of its story is taken back or told, and not by untold play', async () => {
  const { mira, director, phone, seen, table } = await offering();
  await director('note.add', { text: 'Told by mistake', secret: false });
  const { id: entryId } = table.ledger.live.at(-1);
  await director('note.add', { text: 'A later line', secret: false });
  let { sent } = (await seen())[mira];
  const heard = [];
  for (const [name, input] of [
    ['play.takeBack', { entryId }],
    ['note.revise', { entryId, text: 'Told on purpose' }],
    ['play.tell', { entryIds: [entryId] }],
  ]) {
    await director(name, input);
    const now = (await seen())[mira];
    heard.push([
      now.sent - sent,
      /Told/.test(JSON.stringify(await phone(mira, 'phone.story', { before: null }))),
    ]);
    sent = now.sent;
  }
  expect(heard).toEqual([
    [1, false],
    [0, false],
    [1, true],
  ]);
});

test('the Director’s card says what Harm the table has, and the notice says that the rest was untold', async () => {
  const { mira, director, table } = await offering();
  const harm = { ids: [mira], amount: 1, kind: 'physical', reason: '' };
  await director('harm.deal', harm);
  expect([table.view.staleCards, table.view.undo.isUntold]).toEqual([[], false]);
  await director('scene.add', { name: 'Lair', copyOf: null });
  await director('harm.deal', harm);
  expect(table.view.staleCards).toEqual([{ id: mira, text: 'They see Lesser Harm' }]);
  expect(table.view.undo.isUntold).toBe(true);
});
