/** People copy and move files by hand, so an id alone does not say which file a backup belongs to. This record does. */
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { distinct } from '#shared/format/text';
import { makeFolder } from './durable';
import { idIn } from './format';

const Owner = z.object({ file: z.string(), inode: z.string() });

export const inodeOf = async (file: string): Promise<string | undefined> =>
  (await fs.stat(file, { bigint: true }).catch(() => null))?.ino.toString();

/** Where a file has gone that was renamed, or moved to one of these folders. */
export async function findMoved(id: string, inode: string, folders: string[]): Promise<string | undefined> {
  for (const folder of distinct(folders)) {
    for (const name of await fs.readdir(folder).catch(() => [])) {
      const file = join(folder, name);
      // A disk gives the inode of a deleted file to the next, so the id must agree too.
      if ((await inodeOf(file)) === inode && (await idIn(file)) === id) return fs.realpath(file);
    }
  }
  return undefined;
}

/** For each campaign id, the one file on this computer that has a right to it. */
export class Owners {
  constructor(private readonly folder: string) {}

  lastSeen(id: string): Promise<z.infer<typeof Owner> | null> {
    return fs
      .readFile(join(this.folder, `${id}.json`), 'utf8')
      .then((text) => Owner.parse(JSON.parse(text)))
      .catch(() => null);
  }

  /** That file, wherever it is now. One that is damaged still counts; one that is nowhere to be found does not. */
  async find(id: string, near: string[]): Promise<string | undefined> {
    const owner = await this.lastSeen(id);
    if (!owner) return undefined;
    const isThere = (await inodeOf(owner.file)) !== undefined && ((await idIn(owner.file)) ?? id) === id;
    return isThere ? owner.file : findMoved(id, owner.inode, [dirname(owner.file), ...near]);
  }

  /** If this fails the data folder is out of order, which the next backup reports. */
  async record(id: string, file: string): Promise<void> {
    const inode = await inodeOf(file);
    if (inode === undefined) return;
    await makeFolder(this.folder)
      .then(() => fs.writeFile(join(this.folder, `${id}.json`), JSON.stringify({ file, inode })))
      .catch(() => undefined);
  }
}
