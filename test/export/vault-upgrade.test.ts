// vault-0.2.0/ is frozen: a campaign, and the files of the players' vault that the released 0.2.0 wrote of it.
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readCampaign } from '#main/storage/format';
import { Table } from '../support/play';
import OLD from './vault-0.2.0/players.json';
import { filesIn, vaultOf } from './vault-folder';

afterEach(() => vi.restoreAllMocks());

const RECORD = '.grimoire-vault.json';

/** The campaign, in which all that has "Zq" in it has since become secret. */
async function withSecrets() {
  const table = Table.on(await readCampaign(join(import.meta.dirname, 'vault-0.2.0', 'Test.grimoire')));
  const idOf = (name) => [...table.state.characters.values()].find((each) => each.name === name).id;
  const note = table.ledger.live.find(({ fact }) => fact.type === 'note.added');
  table.takeBack(idOf('Zq spy'), note.id);
  return { table, mira: idOf('Mira') };
}

const USED = {
  ...OLD,
  'Mira.md': `${OLD['Mira.md'].replace('---\n', '---\nmood: grim\n')}Below\n`,
  'Session 1.md': OLD['Session 1.md'].replace('mayor.', 'mayor. Inside'),
  'Session 1 (conflict).md': `${OLD['Session 1.md']}From the phone\n`,
  'The ward.md': OLD['The ward.md'].replace('"waiting"', 'sprung'),
  'Zq spy.md': `${OLD['Zq spy.md']}Owes us gold\n`,
};

function expectNothingLost(folder, copies) {
  const vault = JSON.stringify(filesIn(folder));
  expect(vault).not.toMatch(/Zq|grimoire-vault|no longer has/);
  for (const words of ['mood: grim', 'Below', 'From the phone', 'Owes us gold', 'Seen at the weir'])
    expect(vault).toContain(words);
  const copied = filesIn(copies.folder);
  for (const name of ['Session 1.md', 'The ward.md']) expect(copied[name]).toBe(USED[name]);
}

test('a vault of 0.2.0 loses its secrets and no word of the players’, and only changed notes are copied', async () => {
  const { folder, update } = vaultOf((await withSecrets()).table, USED);
  const { copies } = await update(true);
  expectNothingLost(folder, copies);
  expect(copies.notes).toEqual(['Session 1.md', 'The ward.md']);
  const upgraded = filesIn(folder);
  expect([(await update(true)).copies, filesIn(folder)]).toEqual([null, upgraded]);
});

test('so does one that lost its record, whose notes are all copied', async () => {
  const { folder, update } = vaultOf((await withSecrets()).table, USED);
  await fs.rm(join(folder, RECORD));
  const { copies } = await update(true);
  expectNothingLost(folder, copies);
  expect(copies.notes).toContain('Mira.md');
});

test('a note that was renamed under 0.2.0 keeps its name', async () => {
  const { 'First scene.md': scene, ...rest } = OLD;
  const { update, read } = vaultOf((await withSecrets()).table, { ...rest, 'The inn.md': scene });
  await update(true);
  expect(read('Test.md')).toContain('[[The inn]]');
});

/** Stops `work` for good just before its `step`-th change to the disk, with no clearing up. False if it ends first. */
async function killedAt(step, work) {
  const { open, mkdir, rename, rm } = fs;
  let steps = 0;
  let kill;
  const killed = new Promise((resolve) => (kill = resolve));
  const mortal =
    (change, onKill) =>
    async (...args) => {
      if (++steps < step) return change(...args);
      await onKill?.();
      kill(true);
      return new Promise(() => {});
    };
  for (const [name, change] of Object.entries({ mkdir, rename, rm }))
    vi.spyOn(fs, name).mockImplementation(mortal(change));
  vi.spyOn(fs, 'open').mockImplementation(async (path, flags, mode) => {
    if (flags !== 'wx') return open(path, flags, mode);
    const handle = await mortal(open)(path, flags, mode);
    handle.writeFile = mortal(handle.writeFile.bind(handle), () => handle.close());
    return handle;
  });
  const wasKilled = await Promise.race([killed, work().then(() => false)]);
  vi.restoreAllMocks();
  return wasKilled;
}

test('a kill at any write is mended by the next export, which names the copies too', async () => {
  const { table, mira } = await withSecrets();
  // Two notes swap names, and one is new.
  table.rename(mira, 'First scene');
  table.do('scene.rename', { sceneId: table.state.sceneId, name: 'Mira' });
  table.magician('Tobin');
  const whole = vaultOf(table, USED);
  const { copies } = await whole.update(true);
  expectNothingLost(whole.folder, copies);
  let step = 1;
  for (; ; step++) {
    const { folder, update } = vaultOf(table, USED);
    if (!(await killedAt(step, () => update(true)))) break;
    const mended = await update(true);
    expect(filesIn(folder), `step ${step}`).toEqual(filesIn(whole.folder));
    expect(mended.copies.notes, `step ${step}`).toEqual(copies.notes);
    expectNothingLost(folder, mended.copies);
  }
  expect(step).toBeGreaterThan(40);
});

test('what becomes secret after a kill at any write is left in no file, hidden or not', async () => {
  let step = 1;
  for (; ; step++) {
    const { table, mira } = await withSecrets();
    const { folder, update } = vaultOf(table, USED);
    table.rename(mira, 'Xq Mira');
    const ids = [mira, table.magician('Xq Tobin')];
    if (!(await killedAt(step, () => update(true)))) break;
    table.takeBack(...ids);
    expectNothingLost(folder, (await update(true)).copies);
    expect(JSON.stringify(filesIn(folder)), `step ${step}`).not.toContain('Xq');
  }
  expect(step).toBeGreaterThan(40);
});
