import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { answer } from '#main/app/gateway';
import { Workspace } from '#main/app/workspace';
import { readCampaign } from '#main/storage/format';
import { SETUP } from './play';
import { foldersIn, removeScratch, scratch } from './process';

export function scratchHome() {
  const home = scratch();
  onTestFinished(() => removeScratch(home));
  return home;
}

/** The whole main process in this one, on real files, with downloads kept for a look. */
export async function startApp(home = scratchHome(), desktop = undefined, otherFolders = {}) {
  const downloads = [];
  const host = desktop ?? {
    kind: 'browser',
    download: (name, content) => (downloads.push({ name, content }), { how: 'done' }),
  };
  const folders = { ...foldersIn(home), ...otherFolders };
  const workspace = await Workspace.start(host, folders);
  onTestFinished(() => workspace.enqueue(() => workspace.release()));
  const call = async (name, input = {}) => {
    const result = await answer(workspace, 'director', { id: crypto.randomUUID(), name, input });
    if (!result.ok) throw new Error(result.reason);
    await workspace.warm;
    return result.value;
  };
  return {
    ...{ home, ...folders, workspace, downloads, call },
    file: join(home, 'library', 'Test.grimoire'),
    create: (name = 'Test') => call('library.create', { ...SETUP, name }),
    note: async (text) => (await call('note.add', { text, secret: false })).campaign.save,
    files: () =>
      readdirSync(folders.library)
        .filter((name) => name.endsWith('.grimoire'))
        .sort(),
    openFile: async (file = 'Test.grimoire') =>
      call('library.open', { key: (await call('library.list')).find((each) => each.file === file).key }),
  };
}

export const notesOf = ({ live }) =>
  live.flatMap(({ fact }) => (fact.type === 'note.added' ? [fact.text] : []));

export const saved = async (file) => notesOf(await readCampaign(file));

/** The app with the campaign Test open, and the note "one" saved in it. */
export async function playing() {
  const app = await startApp();
  await app.create();
  await app.note('one');
  return app;
}

export const failure = (code) => Object.assign(new Error(code), { code });

export const posix = test.skipIf(process.platform === 'win32');
