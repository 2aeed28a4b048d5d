import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { updateVault } from '#main/export/vault/folder';
import { vaultFiles } from '#main/export/vault/index';
import { posix, scratchHome } from '../support/app';
import { condition, FIREBALL, HIT, Table, tavern } from '../support/play';

function vault() {
  const played = tavern();
  played.table.wellspring(played.mira, FIREBALL, HIT);
  const home = scratchHome();
  const folder = join(home, 'vault');
  mkdirSync(folder);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return {
    ...{ ...played, home, folder, read },
    update: (players = false) => updateVault(folder, played.table.ledger, players),
    names: () =>
      readdirSync(folder)
        .filter((name) => name.endsWith('.md'))
        .sort(),
    edit: (name, change) => writeFileSync(join(folder, name), change(read(name))),
  };
}

test('every link resolves to a note of its own, whatever the names', () => {
  const name = fc.oneof(
    fc.constantFrom('Mira', 'Mira?', 'Mira (2)', 'CON', '..', '../x', 'a.md', 'Session 1', 'é', 'e\u0301'),
    fc
      .string({ unit: fc.constantFrom(...'[]#^|/\\:.*? aA火'), minLength: 1, maxLength: 8 })
      .map((text) => `${text}!`),
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(name, {
        minLength: 2,
        maxLength: 5,
        selector: (each) => each.trim().normalize().toLowerCase().replace(/\s+/g, ' '),
      }),
      (names) => {
        const table = new Table(names[0]);
        table.do('scene.rename', { sceneId: table.state.sceneId, name: names[1] });
        for (const each of names) {
          const delay = {
            name: each,
            holder: { kind: 'reserve', id: null, name: '' },
            conditions: [condition('Dusk')],
          };
          table.lay(table.magician(each), delay.conditions, { delay });
        }
        const files = vaultFiles(table.ledger, false);
        const stems = files.map(({ name }) => name);
        expect(new Set(stems.map((stem) => stem.normalize().toLowerCase())).size).toBe(2 * names.length + 3);
        for (const stem of stems) expect(stem).not.toMatch(/[[\]#^|/\\:*?]|^\.|^con$/i);
        const links = files.flatMap(({ own }) => [...own.matchAll(/\[\[(.*?)\]\]/g)].map(([, to]) => to));
        expect(new Set(links)).toEqual(new Set(stems.slice(1)));
      },
    ),
    { numRuns: 40 },
  );
});

test('links and tags stay live in the Director’s notes, and nowhere else', async () => {
  const { table, mira, update, read } = vault();
  table.do('note.add', { text: 'See [[The Weir|weir]] #clue *now* ![[x]]', secret: false });
  table.wellspring(mira, { ...FIREBALL, effect: '[[Not]] #this' }, HIT);
  await update();
  expect(read('Session 1.md')).toContain('See [[The Weir|weir]] #clue \\*now\\* \\![[x]]');
  expect(read('Session 1.md')).not.toMatch(/\[\[Not| #this/);
});

test('a typed link finds its note under another file name, and by an earlier name only for the Director', () => {
  const { table, mira } = tavern();
  table.magician('Who?');
  table.do('note.add', { text: '[[mira]] [[Mira#Words|she]] [[Who?]] [[Miranda]] [[Rain]]', secret: false });
  table.rename(mira, 'Miranda');
  const session = (players) => vaultFiles(table.ledger, players).find(({ name }) => name === 'Session 1').own;
  expect(session(false)).toContain(
    '[[Miranda|mira]] [[Miranda#Words|she]] [[Who|Who?]] [[Miranda]] [[Rain]]',
  );
  expect(session(true)).toContain('[[mira]] [[Mira#Words|she]] [[Who|Who?]] [[Miranda]] [[Rain]]');
});

test('an update follows a rename and a move, and keeps every word that was added, wherever it is', async () => {
  const { table, mira, folder, update, names, read, edit } = vault();
  await update();
  expect(names()).toEqual(['First scene.md', 'Mira.md', 'Session 1.md', 'Test.md']);
  edit('Mira.md', (text) =>
    `${text.replace('---\n', '---\nmood: grim\n').replace('<!--', 'Above\n<!--').replace('# Mira\n', '# Mira\nInside\n')}Below\n`.replaceAll(
      '\n',
      '\r\n',
    ),
  );
  mkdirSync(join(folder, 'People'));
  renameSync(join(folder, 'Mira.md'), join(folder, 'People', 'Mira.md'));
  table.rename(mira, 'Miranda');
  await update();
  const note = read('People/Miranda.md');
  expect(note).toMatch(/mood: grim.*Above.*# Miranda.*grimoire:end.*Inside.*Below/s);
  expect([readdirSync(join(folder, 'People')), note.includes('# Mira\n')]).toEqual([['Miranda.md'], false]);
  expect(read('Test.md')).toContain('[[Miranda]]');
  await update();
  expect(read('People/Miranda.md')).toBe(note);
});

test('two that swap names keep their own added words', async () => {
  const { table, mira, update, read, edit } = vault();
  const tobin = table.magician('Tobin');
  await update();
  edit('Mira.md', (text) => `${text}The healer\n`);
  for (const [id, name] of [
    [mira, 'X'],
    [tobin, 'Mira'],
    [mira, 'Tobin'],
  ])
    table.rename(id, name);
  await update();
  expect(['Tobin.md', 'Mira.md'].map((name) => read(name).includes('The healer'))).toEqual([true, false]);
});

test('a note on what became secret goes from the players’ vault, unless someone wrote in it', async () => {
  const { table, update, names, read, edit } = vault();
  const ids = ['Ann', 'Bob'].map((name) => table.magician(name));
  await update(true);
  edit('Bob.md', (text) => `${text}Owes us gold\n`);
  for (const id of ids) table.do('secret.set', { id, secret: true });
  await update(true);
  expect(names()).not.toContain('Ann.md');
  expect(read('Bob.md')).toContain('Owes us gold');
  expect(read('Bob.md')).not.toContain('Doors remember');
});

test('a file that Grimoire did not make is left alone, and the two audiences are never mixed', async () => {
  const { folder, update, names, read } = vault();
  writeFileSync(join(folder, 'mira.md'), 'Mine');
  await update();
  expect([read('mira.md'), read('Test.md')]).toEqual(['Mine', expect.stringContaining('[[Mira (2)]]')]);
  const before = names().map(read);
  await expect(update(true)).rejects.toThrow('It holds the Director’s vault');
  expect(names().map(read)).toEqual(before);
});

posix('a link to somewhere else is not followed', async () => {
  const { home, folder, update } = vault();
  const outside = join(home, 'outside.md');
  writeFileSync(outside, 'Mine');
  for (const name of ['Mira.md', '.grimoire-vault.json']) symlinkSync(outside, join(folder, name));
  await update();
  expect(readFileSync(outside, 'utf8')).toBe('Mine');
});
