// The services that use a desktop's dialogs, which are answered here from a script.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { standardFolders } from '#main/app/folders';
import { page } from '#main/app/pages';
import { readCampaign } from '#main/storage/format';
import { notesOf, scratchHome, startApp } from '../support/app';
import { ROOT } from '../support/process';

async function startDesktop(home = scratchHome(), folders = {}) {
  const host = {
    kind: 'electron',
    pickFile: vi.fn(),
    pickFolder: vi.fn(),
    pickDestination: vi.fn(),
    confirmReplace: vi.fn(),
  };
  const saveAs = (name, mayReplace = false) =>
    host.pickDestination.mockResolvedValueOnce({ file: join(home, name), mayReplace });
  return { ...(await startApp(home, host, folders)), host, saveAs };
}

const MARKDOWN = { format: 'md', session: null, players: false };

afterEach(() => vi.unstubAllEnvs());

test('an export gets its extension, and replaces a file only by consent', async () => {
  const { home, host, saveAs, create, call } = await startDesktop();
  await create();
  for (const [typed, file] of [
    ['week 1.5', 'week 1.5.md'],
    ['week.txt', 'week.txt'],
    ['WEEK.MD', 'WEEK.MD'],
  ]) {
    saveAs(typed);
    expect(await call('export.save', MARKDOWN)).toEqual({ how: 'saved', file });
  }
  const log = join(home, 'log.md');
  writeFileSync(log, 'Mine');
  for (const [typed, asked] of [
    ['log.md', false],
    ['log', true],
  ]) {
    saveAs(typed, asked);
    await call('export.save', MARKDOWN);
  }
  expect([host.confirmReplace.mock.calls, readFileSync(log, 'utf8')]).toEqual([[[log], [log]], 'Mine']);
  saveAs('log.md', true);
  await call('export.save', MARKDOWN);
  expect([host.confirmReplace.mock.calls.length, readFileSync(log, 'utf8')]).toEqual([
    2,
    expect.stringContaining('# Test'),
  ]);
});

test('a bundle is told by its content, and the dialogs start in the last folder while it is there', async () => {
  const { home, host, saveAs, create, call } = await startDesktop();
  await create();
  mkdirSync(join(home, 'stick'));
  saveAs('stick/mybundle');
  await call('campaign.bundle');
  renameSync(join(home, 'stick', 'mybundle.zip'), join(home, 'stick', 'mybundle'));
  host.pickFile.mockResolvedValueOnce(join(home, 'stick', 'mybundle'));
  expect((await call('library.pick')).campaign.table.name).toBe('Test (brought in)');
  rmSync(join(home, 'stick'), { recursive: true });
  await call('library.pick');
  expect(host.pickFile.mock.calls.map(([startIn]) => startIn)).toEqual([join(home, 'stick'), home]);
});

test('unsaved play can be saved elsewhere, and goes on there', async () => {
  const { home, library, saveAs, create, call, note } = await startDesktop();
  await create();
  rmSync(library, { recursive: true });
  await note('one');
  saveAs('Safe');
  await call('save.elsewhere');
  await note('two');
  expect(notesOf(await readCampaign(join(home, 'Safe.grimoire')))).toEqual(['one', 'two']);
});

test('the library’s folder is changed with no campaign lost, the trashed ones included', async () => {
  const home = scratchHome();
  const first = await startDesktop(home, { library: undefined });
  for (const name of ['Kept', 'Binned']) await first.create(name);
  const listed = async ({ call }) =>
    Object.fromEntries((await call('library.list')).map((each) => [each.name, each]));
  await first.call('library.trash', { key: (await listed(first)).Binned.key, trashed: true });
  const chosen = join(home, 'Cloud');
  mkdirSync(chosen);
  first.host.pickFolder.mockResolvedValue(chosen);
  expect((await first.call('library.relocate')).library).toEqual({ folder: chosen, movable: true });
  await first.create('New');
  await first.call('campaign.close');

  const next = await startDesktop(home, { library: undefined });
  expect(await listed(next)).toMatchObject({
    Kept: { place: 'earlier' },
    Binned: { place: 'trash' },
    New: { place: 'library' },
  });
  await next.call('library.trash', { key: (await listed(next)).Binned.key, trashed: false });
  expect([readdirSync(chosen), readdirSync(join(home, 'Grimoire')).sort()]).toEqual([
    ['New.grimoire'],
    ['Binned.grimoire', 'Kept.grimoire', 'Trash'],
  ]);
  await expect((await startDesktop()).call('library.relocate')).rejects.toThrow('cannot be changed');
});

test.runIf(process.platform === 'linux')('without Electron, a translated Documents is still found', () => {
  const home = scratchHome();
  vi.stubEnv('HOME', home).stubEnv('XDG_CONFIG_HOME', home);
  expect(standardFolders().documents()).toBe(join(home, 'Documents'));
  writeFileSync(join(home, 'user-dirs.dirs'), '# Written by xdg\nXDG_DOCUMENTS_DIR="$HOME/Документы"\n');
  expect(standardFolders().documents()).toBe(join(home, 'Документы'));
});

test('a page arrives in the chosen theme', async () => {
  const { call, workspace } = await startDesktop();
  await call('app.preferences', { ...workspace.settings.data.preferences, theme: 'light' });
  expect(String((await page(workspace, 'director', join(ROOT, 'dist', 'renderer'), '')).body)).toContain(
    '<html data-theme="light"',
  );
});
