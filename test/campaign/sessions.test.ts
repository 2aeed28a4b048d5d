import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blankTrap } from '#shared/blanks';
import { ledgerOf, parseCampaign, readCampaign, serialise } from '#main/storage/format';
import { exportLog, playersView } from '../support/exports';
import { at, condition, FIREBALL, HIT, Table, tavern } from '../support/play';

const WEEK = 7 * 24 * 60;
const sessions = (table) =>
  table.ask('ledger.sessions').map(({ number, title }) => `${number} ${title}`.trim());
const logged = ({ ledger }, { session = null, players = false } = {}) =>
  JSON.parse(exportLog(ledger, { format: 'json', session, players })).sessions;
const texts = ({ entries }) => entries.map(({ text }) => text).join('\n');
const note = (table, text, secret = false) => table.do('note.add', { text, secret });

function afterAnEvening() {
  const played = tavern();
  const { table, mira } = played;
  table.do('session.start', { title: 'The tavern' });
  table.wellspring(mira, FIREBALL, HIT);
  table.do('harm.deal', { ids: [mira], amount: 1, kind: 'physical', reason: '' });
  table.do('session.end', {});
  return played;
}

test('a secret note or cast, a brazier put out and a corpse laid in a hidden scene begin no session', () => {
  const { table, mira } = afterAnEvening();
  note(table, 'The priest lies', true);
  table.wellspring(mira, { ...FIREBALL, secret: true }, HIT.slice(1));
  const sceneId = table.do('scene.add', { name: 'Crypt', copyOf: null });
  table.do('source.light', { sourceId: table.source('Brazier', 'Hearth', at(0)), lit: false });
  table.do('marker.fall', { markerId: table.do('token.add', { name: 'Monk', secret: false, at: at(90) }) });
  expect([sessions(table), logged(table).length]).toEqual([['1 The tavern'], 1]);
  table.wait(WEEK);
  table.do('scene.show', { sceneId });
  expect([sessions(table), texts(logged(table)[1])]).toEqual([
    ['1 The tavern', '2'],
    expect.stringContaining('The priest lies'),
  ]);
});

test.each([0, WEEK])(
  'bookkeeping %i minutes after the end belongs to that session, with preparation round it',
  (minutes) => {
    const { table, mira } = afterAnEvening();
    table.wait(minutes);
    note(table, 'The priest lies', true);
    table.do('character.spendXp', { characterId: mira, on: 'Fencing', wordId: null });
    note(table, 'So does the mayor', true);
    table.do('harm.deal', { ids: [mira], amount: -1, kind: 'physical', reason: '' });
    table.do('character.adjust', { characterId: mira, figure: 'thaums', value: 3, reason: 'A gift' });
    expect([sessions(table), table.lines({ session: 1 })[0].session]).toEqual([['1 The tavern'], 1]);
    table.wait(WEEK);
    table.wellspring(mira, FIREBALL, HIT);
    expect(sessions(table)).toEqual(['1 The tavern', '2']);
    for (const players of [false, true]) {
      const [first, second] = logged(table, { players });
      expect([texts(first), texts(second)]).toEqual([
        expect.stringMatching(/Fencing[^]*healed/),
        expect.not.stringMatching(/Fencing|healed/),
      ]);
      expect([texts(first).includes('priest'), texts(second).includes('priest')]).toEqual([false, !players]);
      expect([1, 2].flatMap((session) => logged(table, { session, players }))).toEqual([first, second]);
    }
  },
);

test('an open note on the evening of the end belongs to that session, and one a week later begins the next', () => {
  const { table } = afterAnEvening();
  note(table, 'The ferryman is owed a coin');
  expect(sessions(table)).toEqual(['1 The tavern']);
  table.wait(WEEK);
  note(table, 'They reach the ford');
  expect(sessions(table)).toEqual(['1 The tavern', '2']);
  expect(logged(table, { players: true }).map(texts)).toEqual([
    expect.stringContaining('ferryman'),
    expect.stringContaining('ford'),
  ]);
});

test('when a session ends in a fight, its XP and a last fall come after it, and begin no other', () => {
  const { table, mira } = tavern();
  const markerId = table.do('token.add', { name: 'Monk', secret: false, at: at(90) });
  table.do('fight.start', {});
  table.wellspring(mira, FIREBALL, HIT);
  table.do('session.end', { awards: [{ characterId: mira, xp: 2 }] });
  table.do('marker.fall', { markerId });
  table.do('fight.end', {});
  const { lines } = table.ask('recap.lines', { session: 1, players: true });
  const afterwards = lines.filter(({ heading }) => heading === 'After the session');
  expect([sessions(table), afterwards.map(({ text }) => text)]).toEqual([
    ['1'],
    ['Mira was awarded 2 XP.', 'Monk fell.', 'The fight ended in round 1.'],
  ]);
});

test('the untold play of a session says what came of it, and leaves out a trap that was only entered', () => {
  const { table, mira } = tavern();
  table.do('session.start', { title: '' });
  const delay = { ...blankTrap().delay, name: 'Glyph', conditions: [condition('A door opens')] };
  table.do('spell.prepare', { ...blankTrap(), delay });
  const castId = table.wellspring(mira, { ...FIREBALL, secret: true }, HIT);
  const dealt = [{ target: FIREBALL.targets[0], amount: 2, kind: 'physical' }];
  table.settle(castId, [{ casterId: mira, dealt }], { wasOpen: false });
  expect(table.ask('session.untold').map(({ text }) => text)).toEqual([
    'Mira cast Conjure Heat Orb at Bandit · Bandit took 2 Harm',
  ]);
});

test('XP that is spent days after a session that was never ended belongs to it', () => {
  const { table, mira } = tavern();
  table.wellspring(mira, FIREBALL, HIT);
  table.wait(WEEK);
  table.do('character.spendXp', { characterId: mira, on: 'Fencing', wordId: null });
  table.wellspring(mira, FIREBALL, HIT);
  expect(logged(table).map((session) => texts(session).includes('Fencing'))).toEqual([true, false]);
});

test('joining renumbers the later sessions everywhere, and is undone like anything else', () => {
  const table = new Table();
  for (const title of ['One', '', 'Three', 'Four']) {
    table.do('session.start', { title });
    note(table, `Note ${title}`);
  }
  const before = logged(table);
  expect(table.lines({ session: 2, kind: 'note' })[0].text).toBe('Note');
  table.do('session.join', { session: 2 });
  expect([sessions(table), table.view.session.number]).toEqual([['1 One', '2 Three', '3 Four'], 3]);
  expect(table.lines({ session: 2, kind: 'note' }).map(({ text, session }) => [text, session])).toEqual([
    ['Note Three', 2],
  ]);
  table.undo();
  expect(logged(table)).toEqual(before);
  table.redo();
  table.do('session.join', { session: 3 });
  table.do('session.start', { title: 'Five' });
  expect(logged(table, { players: true }).map(({ number, title }) => [number, title])).toEqual([
    [1, 'One'],
    [2, 'Three'],
    [3, 'Five'],
  ]);
  expect(texts(logged(table, { session: 2 })[0])).toMatch(/Note Three[^]*Note Four/);
  expect(ledgerOf(parseCampaign(Buffer.concat(serialise(table.ledger)))).state).toEqual(table.state);
  for (const session of [1, 4]) expect(() => table.do('session.join', { session })).toThrow(/session/i);
});

test.each(['mixed', 'corrections', 'fights'])(
  'every session of the old campaign %s can be joined, and no entry is lost',
  async (name) => {
    const table = Table.on(await readCampaign(join(import.meta.dirname, `../formats/v2/${name}.grimoire`)));
    const count = () => logged(table).flatMap(({ entries }) => entries).length;
    const before = count();
    expect(sessions(table).length).toBeGreaterThan(1);
    while (sessions(table).length > 1)
      table.do('session.join', { session: table.ask('ledger.sessions')[1].number });
    expect([logged(table).length, count()]).toEqual([1, before]);
  },
);

test('search finds a session by its present title, whether or not it was started by hand', () => {
  const { table } = afterAnEvening();
  table.wait(WEEK);
  note(table, 'They set out');
  const found = (search) => table.lines({ search }).map(({ session }) => table.state.titles.get(session));
  expect(found('drowned')).toEqual([]);
  table.do('session.title', { session: 2, title: 'The Drowned Road' });
  table.do('session.title', { session: 1, title: 'A drowned rat' });
  expect(found('drowned')).toEqual(['The Drowned Road', 'A drowned rat']);
  table.undo();
  expect(found('drowned')).toEqual(['The Drowned Road']);
});

test('a second character cannot be added, renamed or brought back under a name that is taken', () => {
  const table = new Table();
  const first = table.magician('Mira');
  const tam = table.magician('Tam');
  expect(() => table.magician('míra')).toThrow('called Mira already');
  expect(() => table.rename(tam, 'Mira')).toThrow('called Mira already');
  table.do('character.retire', { characterId: first, retired: true });
  table.rename(tam, 'Mira');
  expect(() => table.do('character.retire', { characterId: first, retired: false })).toThrow('Rename one');
});

test('non-player namesakes are numbered across scenes, and one whom the players have not met gives way', () => {
  const table = new Table();
  const stage = table.state.sceneId;
  const guard = () => table.character('Guard', { npc: true });
  table.do('scene.add', { name: 'Keep', copyOf: null });
  const hidden = guard();
  table.do('scene.switch', { sceneId: stage });
  const open = guard();
  table.do('marker.move', { markerId: open, to: at(0) });
  expect([open, hidden].map((id) => table.card(id).name)).toEqual(['Guard', 'Guard 2']);
  expect(JSON.stringify(playersView(table.ledger))).not.toContain('Guard 2');
  table.do('scene.add', { name: 'Gate', copyOf: null });
  guard();
  expect(table.view.characters.map(({ name }) => name).sort()).toEqual(['Guard', 'Guard 2', 'Guard 3']);
});

test('a campaign that has namesakes opens, and they can still be edited', () => {
  const table = new Table();
  table.magician('Mira');
  const characterId = table.magician('Tam');
  const text = Buffer.concat(serialise(table.ledger)).toString().replaceAll('"Tam"', '"Mira"');
  const old = Table.on(ledgerOf(parseCampaign(Buffer.from(text))));
  old.do('character.edit', {
    characterId,
    sheet: { ...old.card(characterId).sheet, notes: 'Tall' },
    secret: false,
  });
  expect(old.view.characters.map(({ name }) => name)).toEqual(['Mira', 'Mira']);
});
