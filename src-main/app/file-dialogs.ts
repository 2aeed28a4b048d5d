/** The desktop's Open and Save dialogs, which start in the folder that was last used. */
import fs from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { lookup } from 'mrmime';
import { unlessMissing } from '../storage/errors';
import { EXTENSION } from '../storage/format';
import type { Desktop, FileType } from './host';
import type { Workspace } from './workspace';

const exists = async (path: string): Promise<boolean> => !!(await unlessMissing(fs.lstat(path)));

async function lastFolder({ settings, folders }: Workspace): Promise<string> {
  const last = settings.data.lastFolder;
  return last && (await exists(last).catch(() => false)) ? last : folders.documents();
}

export async function chooseUpload(app: Workspace, desktop: Desktop, type: FileType): Promise<string | null> {
  const file = await desktop.pickFile(await lastFolder(app), type);
  if (file) await app.settings.set({ lastFolder: dirname(file) });
  return file;
}

const CAMPAIGNS: FileType = {
  title: 'Open a campaign',
  name: 'Campaigns, zipped or not',
  extensions: ['grimoire', 'zip'],
};

/** Asks for a campaign or a bundle. */
export const chooseFile = (app: Workspace, desktop: Desktop): Promise<string | null> =>
  chooseUpload(app, desktop, CAMPAIGNS);

/** An export keeps any well-known ending that was typed, such as `.txt`. A campaign has only its own. */
const withExtension = (file: string, extension: string): string =>
  file.toLowerCase().endsWith(extension) || (extension !== EXTENSION && lookup(extname(file)))
    ? file
    : `${file}${extension}`;

/**
 * Asks where to write `name`, and asks again until the file is new or the Director agrees to replace it.
 * A campaign needs no such question, as whatever writes one refuses to replace a file.
 */
export async function chooseDestination(
  app: Workspace,
  desktop: Desktop,
  name: string,
): Promise<string | null> {
  const extension = extname(name);
  let suggested = join(await lastFolder(app), name);
  for (;;) {
    const picked = await desktop.pickDestination(suggested);
    if (!picked) return null;
    const file = withExtension(picked.file, extension);
    await app.settings.set({ lastFolder: dirname(file) });
    const hasDialogAsked = picked.mayReplace && file === picked.file;
    if (extension === EXTENSION || hasDialogAsked || !(await exists(file))) return file;
    if (await desktop.confirmReplace(file)) return file;
    suggested = file;
  }
}
