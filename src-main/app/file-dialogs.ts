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

async function pickFromLastFolder(
  app: Workspace,
  pick: (startIn: string) => Promise<string | null>,
): Promise<string | null> {
  const file = await pick(await lastFolder(app));
  if (file) await app.settings.set({ lastFolder: dirname(file) });
  return file;
}

export const chooseFile = (app: Workspace, desktop: Desktop): Promise<string | null> =>
  pickFromLastFolder(app, (startIn) => desktop.pickFile(startIn));

export const chooseUpload = (app: Workspace, desktop: Desktop, type: FileType): Promise<string | null> =>
  pickFromLastFolder(app, (startIn) => desktop.pickUpload(startIn, type));

/** An export keeps any well-known ending that was typed, such as `.txt`. A campaign has only its own. */
const withExtension = (file: string, extension: string): string =>
  file.toLowerCase().endsWith(extension) || (extension !== EXTENSION && lookup(extname(file)))
    ? file
    : `${file}${extension}`;

/** Where to write `name`. A file that is there is chosen only by consent; a campaign is never written over at all. */
export async function chooseDestination(
  app: Workspace,
  desktop: Desktop,
  name: string,
): Promise<string | null> {
  const extension = extname(name);
  for (let suggested = join(await lastFolder(app), name); ;) {
    const picked = await desktop.pickDestination(suggested);
    if (!picked) return null;
    const file = (suggested = withExtension(picked.file, extension));
    await app.settings.set({ lastFolder: dirname(file) });
    const needsConsent = extension !== EXTENSION && !(picked.mayReplace && file === picked.file);
    if (!needsConsent || !(await exists(file)) || (await desktop.confirmReplace(file))) return file;
  }
}
