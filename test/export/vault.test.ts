import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { format } from 'prettier';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fork } from '#main/storage/new-file';
import { posix, scratchHome, startApp } from '../support/app';
import { condition, FIREBALL, HIT, SETUP, Table, tavern } from '../support/play';
import { updateVault, vaultFiles, vaultTexts } from '../support/exports';
import { filesIn, vaultOf } from './vault-folder';

function vault() {
  const played = tavern();
  played.table.wellspring(played.mira, FIREBALL, HIT);
  return { ...played, ...vaultOf(played.table) };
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
  expect(read('Session 1.md').match(/See \[\[The Weir/g)).toHaveLength(2);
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

test('an update follows a rename and a move, and leaves all outside the marks to the byte', async () => {
  const { table, mira, folder, update, names, read, edit } = vault();
  await update();
  expect(readdirSync(folder).sort()).toEqual(['First scene.md', 'Mira.md', 'Session 1.md', 'Test.md']);
  expect(read('Mira.md')).toContain('Grimoire replaces everything between its marks');
  edit('Mira.md', (text) =>
    `\ufeff${text.replace('---\n', '---\nmood:   grim\n').replace('<!--', 'Above  \n<!--')}Below`.replaceAll(
      '\n',
      '\r\n',
    ),
  );
  const outside = (text) => text.replace(/<!--.*-->/s, '');
  const before = outside(read('Mira.md'));
  mkdirSync(join(folder, 'People'));
  renameSync(join(folder, 'Mira.md'), join(folder, 'People', 'Mira.md'));
  table.rename(mira, 'Miranda');
  expect(await update()).toEqual({ count: 4, copies: null });
  const note = read('People/Miranda.md');
  expect([outside(note), note.includes('# Miranda\r\n')]).toEqual([before, true]);
  expect(names()).toEqual(['First scene.md', 'People/Miranda.md', 'Session 1.md', 'Test.md']);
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

test('a note on what became secret keeps only what people wrote, under a neutral name, until it is revealed', async () => {
  const { table, folder, update, names, read, edit } = vault();
  const ids = ['Zq Ann', 'Zq Bob'].map((name) => table.magician(name));
  await update(true);
  edit('Zq Bob.md', (text) => `${text}Owes us gold\n`);
  table.takeBack(...ids);
  await update(true);
  expect((await update(true)).copies).toBeNull();
  expect(names()).toEqual(['First scene.md', 'Kept note.md', 'Mira.md', 'Session 1.md', 'Test.md']);
  expect(read('Kept note.md').replace(/<!--.*?-->\n/g, '')).toBe('Owes us gold\n');
  expect(JSON.stringify(filesIn(folder))).not.toContain('Zq');
  table.do('secret.set', { id: ids[1], secret: false });
  await update(true);
  expect(read('Zq Bob.md')).toMatch(/Doors remember.*grimoire:end -->\nOwes us gold\n$/s);
  expect(names()).not.toContain('Kept note.md');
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

test('the Director’s properties stay to the letter, and keep a note whose subject is gone', async () => {
  const { table, update, read, edit } = vault();
  const sceneId = table.do('scene.add', { name: 'Cellar', copyOf: null });
  const spellId = table.lay(table.magician(), [condition('Dusk')]);
  await update();
  const own = 'door: 0451 # old\nid: 123456789012345678901\nstatus: locked\n';
  for (const name of ['Mira.md', 'Cellar.md']) edit(name, (text) => text.replace('\n---\n', `\n${own}---\n`));
  // Obsidian takes the quotes off when it saves a property.
  edit('The ward.md', (text) => text.replace('"Test"', 'Test').replace('"waiting"', 'mine'));
  table.do('scene.remove', { sceneId });
  table.do('spell.end', { spellId });
  table.do('campaign.setup', { ...SETUP, name: 'Bells' });
  const { copies } = await update();
  expect(filesIn(copies.folder)).toEqual({ 'The ward.md': expect.stringContaining('status: mine') });
  const head = (name) => read(name).split('---\n')[1];
  expect(['Mira.md', 'Cellar.md', 'The ward.md'].map(head)).toEqual([
    `campaign: "Bells"\nkind: "player character"\n${own}`,
    own,
    'campaign: "Bells"\nkind: "delayed spell"\nstatus: "over"\n',
  ]);
});

test('a note whose block was changed is copied out of the vault first, and only once', async () => {
  const { data, update, read, edit } = vault();
  await update();
  const written = read('Mira.md');
  const folders = [];
  for (const words of ['One', 'Two']) {
    edit('Mira.md', (text) => text.replace('# Mira\n', `# Mira\n${words}\n`));
    const typed = read('Mira.md');
    const { copies } = await update();
    expect([copies.notes, filesIn(copies.folder)]).toEqual([['Mira.md'], { 'Mira.md': typed }]);
    expect([read('Mira.md'), copies.folder.startsWith(data)]).toEqual([written, true]);
    folders.push(copies.folder);
  }
  expect(filesIn(folders[0])['Mira.md']).toContain('One');
  expect((await update()).copies).toBeNull();
});

test('the desktop app says which vault it wants a folder for, and names each folder while it is there', async () => {
  const folder = scratchHome();
  const titles = [];
  const pickFolder = async (_, title) => (titles.push(title) === 1 ? folder : null);
  const app = await startApp(scratchHome(), { kind: 'electron', pickFolder });
  await app.create();
  const named = async (players) =>
    (await app.call('export.preview', { format: 'vault', session: null, characterId: null, players }))
      .vaultFolder;
  expect(await named(false)).toBeUndefined();
  for (const players of [false, true]) await app.call('export.vault', { players, choose: false });
  expect(titles).toEqual(['Choose a folder for your vault', 'Choose a folder for the players’ vault']);
  expect([await named(false), await named(true)]).toEqual([folder, undefined]);
  rmSync(folder, { recursive: true });
  expect(await named(false)).toBeUndefined();
});

test('the desktop app says which notes it copied, and where', async () => {
  const folder = scratchHome();
  const app = await startApp(scratchHome(), { kind: 'electron', pickFolder: async () => folder });
  await app.create();
  const exported = () => app.call('export.vault', { players: false, choose: false });
  expect((await exported()).copies).toBeUndefined();
  const index = join(folder, 'Test.md');
  writeFileSync(index, readFileSync(index, 'utf8').replace('# Test', '# Mine'));
  const { file, copies } = await exported();
  expect(copies).toEqual({ notes: ['Test.md'], folder: expect.stringContaining(app.data) });
  expect(file).toContain(`Test.md may have been changed, so it was first copied to ${copies.folder}`);
});

test('a note that was renamed in Obsidian keeps its name, and its rewritten links are no change', async () => {
  const { folder, update, names, read, edit } = vault();
  await update();
  renameSync(join(folder, 'First scene.md'), join(folder, 'The inn.md'));
  edit('Test.md', (text) => text.replace('[[First scene]]', '[[The inn]]'));
  expect((await update()).copies).toBeNull();
  await update();
  expect(names()).toEqual(['Mira.md', 'Session 1.md', 'Test.md', 'The inn.md']);
  expect(read('Test.md')).toContain('[[The inn]]');
});

test('a sync conflict’s copy is brought up to date, follows a rename, and loses what became secret', async () => {
  const { table, folder, update, read } = vault();
  const id = table.magician('Zq spy');
  await update(true);
  const conflict = 'Zq spy (conflicted copy).md';
  writeFileSync(join(folder, conflict), `${read('Zq spy.md')}Mine\n`);
  table.lay(id, [condition('Dusk')]);
  await update(true);
  expect(read(conflict)).toContain('[[Session 1]]');
  expect(read(conflict)).toBe(`${read('Zq spy.md')}Mine\n`);
  table.rename(id, 'Zq mole');
  await update(true);
  expect(read('Zq mole (2).md')).toBe(`${read('Zq mole.md')}Mine\n`);
  expect(read('Test.md')).toContain('[[Zq mole]]');
  table.takeBack(id);
  await update(true);
  expect(JSON.stringify(filesIn(folder))).not.toContain('Zq');
  expect(read('Kept note.md')).toContain('Mine');
});

test('a vault that began as a zip drops what has become secret, and a recovered campaign carries it on', async () => {
  const { table, folder, data, names, read } = vault();
  const id = table.do('note.add', { text: 'Zq the mayor', secret: false });
  for (const [name, text] of Object.entries(vaultTexts(table.ledger, true)))
    writeFileSync(join(folder, name), text);
  table.takeBack(id);
  await updateVault(folder, fork(table.ledger.entries, 'from backup'), true, data);
  expect(names()).toEqual(['First scene.md', 'Mira.md', 'Session 1.md', 'Test (from backup).md']);
  expect(read('Session 1.md')).not.toContain('Zq');
});

test.each([
  [
    'words follow the end mark',
    ({ edit }) => edit('Session 1.md', (text) => text.replace('end -->', 'end --> Mine')),
  ],
  [
    'a formatter rewrote the note',
    async ({ edit, read }) => {
      const tidy = await format(read('Session 1.md'), {
        parser: 'markdown',
        proseWrap: 'always',
        printWidth: 30,
      });
      edit('Session 1.md', () => `${tidy.replaceAll('\n- ', '\n* ').replace(' title=', '\ntitle=')}Mine`);
    },
  ],
  [
    'another note was merged into it',
    ({ edit, read }) => edit('Session 1.md', (text) => `${text}Mine${read('Zq spy.md').split('---\n')[2]}`),
  ],
  [
    'a note that it links to was moved',
    ({ edit, folder }) => {
      mkdirSync(join(folder, 'People'));
      renameSync(join(folder, 'Mira.md'), join(folder, 'People', 'Mira.md'));
      edit('Session 1.md', (text) => `${text.replace('[[Mira]]', '[[People/Mira|Mira]]')}Mine`);
    },
  ],
  [
    'the folder above is chosen',
    ({ edit, home }) => {
      edit('Session 1.md', (text) => `${text}Mine`);
      return home;
    },
  ],
])('what becomes secret leaves the players’ vault though %s', async (_, change) => {
  const played = vault();
  const { table, folder, data, update, read } = played;
  const spy = table.caster('Zq spy', 'Scout', 'Evoke');
  table.wellspring(spy, FIREBALL, [6, 6, 6, 6, 6]);
  const note = table.do('note.add', { text: 'Zq the mayor', secret: false });
  await update(true);
  const chosen = (await change(played)) ?? folder;
  table.takeBack(spy, note);
  await updateVault(chosen, table.ledger, true, data);
  expect(read('Session 1.md').split('grimoire:end -->')[1].trim()).toBe('Mine');
  expect(JSON.stringify(filesIn(folder))).not.toContain('Zq');
});

test.each([
  ['has lost its end mark', (text) => text.replace('<!-- grimoire:end -->', ''), 'Mira.md has lost one of'],
  ['has lost its first mark', (text) => text.replace(/<!-- grimoire:begin.*/, ''), 'Mira.md has lost one of'],
  ['is in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), 'Mira.md is no longer UTF-8'],
])('a note that %s is named, and nothing is changed', async (_, damage, reason) => {
  const { table, mira, folder, update, edit } = vault();
  await update();
  edit('Mira.md', damage);
  table.rename(mira, 'Miranda');
  const before = filesIn(folder);
  await expect(update()).rejects.toThrow(reason);
  expect(filesIn(folder)).toEqual(before);
});

test('what is typed while the export runs is not written over', async () => {
  const { table, update, read, edit } = vault();
  await update();
  table.do('note.add', { text: 'News', secret: false });
  const open = fs.open;
  const spy = vi.spyOn(fs, 'open').mockImplementationOnce((...args) => {
    edit('Session 1.md', (text) => `${text}Mine`);
    return open(...args);
  });
  onTestFinished(() => spy.mockRestore());
  await expect(update()).rejects.toThrow('Session 1.md changed during the export');
  await update();
  expect(read('Session 1.md')).toMatch(/News.*Mine$/s);
});

test('a folder that holds the data folder is no vault, as copies would land in it', async () => {
  const { table, folder } = vault();
  await expect(updateVault(folder, table.ledger, true, join(folder, 'data'))).rejects.toThrow('data folder');
});

test('one audience’s vault is not written inside the other’s', async () => {
  const { table, folder, data, update } = vault();
  await update(true);
  await expect(updateVault(join(folder, 'a', 'b'), table.ledger, false, data)).rejects.toThrow(
    'It lies in vault, which is a players’ vault',
  );
  expect(readdirSync(folder)).not.toContain('a');
});

posix('a link to somewhere else is not followed', async () => {
  const { home, folder, update } = vault();
  const outside = join(home, 'outside.md');
  writeFileSync(outside, 'Mine');
  symlinkSync(outside, join(folder, 'Mira.md'));
  await update();
  expect(readFileSync(outside, 'utf8')).toBe('Mine');
});
