import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fork } from '#main/storage/new-file';
import { posix, scratchHome } from '../support/app';
import { condition, FIREBALL, HIT, SETUP, Table, tavern } from '../support/play';
import { updateVault, vaultFiles, vaultTexts } from '../support/exports';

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
  table.do('secret.set', { id: ids[1], secret: false });
  await update(true);
  expect(read('Bob.md')).toMatch(/Doors remember.*grimoire:end -->\nOwes us gold\n$/s);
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
  await update();
  const head = (name) => read(name).split('---\n')[1];
  expect(['Mira.md', 'Cellar.md', 'The ward.md'].map(head)).toEqual([
    `campaign: "Bells"\nkind: "player character"\n${own}`,
    own,
    'campaign: "Bells"\nkind: "delayed spell"\nstatus: mine\n',
  ]);
});

test('a passage typed between the marks moves below them whole, though it repeats Grimoire’s lines', async () => {
  const { table, mira, update, read, edit } = vault();
  await update();
  const passage = 'One\n\nTwo\n\n## Harm\n\n- [[Session 1]]\n\n```\na\n\nb\n```';
  edit('Mira.md', (text) => text.replace('<!-- grimoire:end', `${passage}\n<!-- grimoire:end`));
  table.do('character.harm', { characterId: mira, amount: 1, kind: 'mental', reason: '' });
  await update();
  expect(read('Mira.md').split('grimoire:end -->')[1]).toBe(`\n\n${passage}\n`);
});

test('a note that the Director renamed keeps its name, and a copy of one is left alone', async () => {
  const { folder, update, names, read, edit } = vault();
  await update();
  const copy = `${read('Mira.md')}Bo lore\n`;
  writeFileSync(join(folder, 'Bo.md'), copy);
  renameSync(join(folder, 'First scene.md'), join(folder, 'The inn.md'));
  edit('Test.md', (text) => text.replace('[[First scene]]', '[[The inn]]'));
  await update();
  await update();
  expect([names(), read('Bo.md')]).toEqual([
    ['Bo.md', 'Mira.md', 'Session 1.md', 'Test.md', 'The inn.md'],
    copy,
  ]);
  expect(read('Test.md')).toMatch(/\[\[Mira\]\].*\[\[The inn\]\].*grimoire:end -->\n$/s);
});

test('a vault that began as a zip drops what has become secret, and a recovered campaign carries it on', async () => {
  const { table, folder, names, read } = vault();
  const id = table.do('note.add', { text: 'Zq the mayor', secret: false });
  for (const [name, text] of Object.entries(vaultTexts(table.ledger, true)))
    writeFileSync(join(folder, name), text);
  table.do('secret.set', { id, secret: true });
  await updateVault(folder, fork(table.ledger.entries, 'from backup'), true);
  expect(names()).toEqual(['First scene.md', 'Mira.md', 'Session 1.md', 'Test (from backup).md']);
  expect(read('Session 1.md')).not.toContain('Zq');
});

test.each([
  [
    'words follow the end mark',
    ({ edit }) => edit('Session 1.md', (text) => text.replace('end -->', 'end --> Mine')),
  ],
  [
    'words follow its own line',
    ({ edit }) => edit('Session 1.md', (text) => text.replace('mayor.', 'mayor. Mine')),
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
  const { table, folder, update, read } = played;
  const spy = table.caster('Zq spy', 'Scout', 'Evoke');
  table.wellspring(spy, FIREBALL, [6, 6, 6, 6, 6]);
  const note = table.do('note.add', { text: 'Zq the mayor', secret: false });
  await update(true);
  const chosen = change(played) ?? folder;
  for (const id of [spy, note]) table.do('secret.set', { id, secret: true });
  await updateVault(chosen, table.ledger, true);
  expect(read('Session 1.md').split('grimoire:end -->')[1].trim()).toBe('Mine');
  expect(read('Session 1.md')).not.toContain('Zq');
});

test('a note that has lost its end mark is named, and nothing is changed', async () => {
  const { update, edit, names } = vault();
  await update();
  edit('Mira.md', (text) => text.replace('<!-- grimoire:end -->', ''));
  await expect(update()).rejects.toThrow('Mira.md has lost its line');
  expect(names()).toHaveLength(4);
});

test('one audience’s vault is not written inside the other’s', async () => {
  const { table, folder, update } = vault();
  await update(true);
  await expect(updateVault(join(folder, 'a', 'b'), table.ledger, false)).rejects.toThrow(
    'It lies in vault, which is a players’ vault.',
  );
  expect(readdirSync(folder)).not.toContain('a');
});

posix('a link to somewhere else is not followed', async () => {
  const { home, folder, update } = vault();
  const outside = join(home, 'outside.md');
  writeFileSync(outside, 'Mine');
  for (const name of ['Mira.md', '.grimoire-vault.json']) symlinkSync(outside, join(folder, name));
  await update();
  expect(readFileSync(outside, 'utf8')).toBe('Mine');
});
