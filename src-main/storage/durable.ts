import { hash, randomBytes } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, unlessMissing } from './errors';

const RENAME_WAITS_MS = [20, 60, 150, 300];

/** Enough of a file's state to tell that something else has written it. */
export const identityOf = ({ ino, size, mtimeNs }: BigIntStats): string => `${ino}:${size}:${mtimeNs}`;

export const inodeIn = (identity: string): string => identity.split(':', 1).join('');

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and some network disks cannot sync one.
  if (process.platform === 'win32') return;
  const handle = await fs.open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error;
  } finally {
    await handle.close();
  }
}

/** On Windows, libuv's rename is not written through. Syncing the file afterwards flushes it. */
async function syncFile(file: string): Promise<void> {
  const handle = await fs.open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder so that it, too, survives a power cut. */
export async function makeFolder(folder: string): Promise<void> {
  const first = await fs.mkdir(folder, { recursive: true });
  if (!first) return;
  // Each new folder is an entry in its parent, from the deepest up to the first that had to be made.
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/** A sync client or a virus scanner may hold a file for a moment. */
export async function renameWithRetries(
  from: string,
  to: string,
  guard?: () => Promise<void>,
): Promise<void> {
  for (const wait of [...RENAME_WAITS_MS, null]) {
    await guard?.();
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (wait === null || !['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
      await sleep(wait);
    }
  }
}

const permissionsIn = (mode: number): number => mode & 0o7777;

const tempPrefix = (file: string): string => `.grimoire-${hash('sha1', basename(file)).slice(0, 12)}.`;

interface Options {
  /** For a new file. One that is replaced keeps its own. */
  mode?: number;
  /** Runs just before each try at the rename, and may throw to call it off. */
  guard?: () => Promise<void>;
  /** Told the new file's identity as soon as it is in place. */
  placed?: (identity: string) => void;
}

/** Replaces a file whole or not at all, and returns once the disk has it. */
export async function writeDurably(
  file: string,
  chunks: Uint8Array[],
  { mode: given, guard, placed }: Options = {},
): Promise<void> {
  const temp = join(dirname(file), `${tempPrefix(file)}${randomBytes(6).toString('hex')}.tmp`);
  const mode = (await unlessMissing(fs.stat(file)))?.mode ?? given;
  try {
    const handle = await fs.open(temp, 'wx', mode);
    let identity: string;
    try {
      // The umask may have taken some permissions off.
      if (mode !== undefined && permissionsIn((await handle.stat()).mode) !== permissionsIn(mode))
        await handle.chmod(mode);
      for (const chunk of chunks) await handle.writeFile(chunk);
      await handle.sync();
      identity = identityOf(await handle.stat({ bigint: true }));
    } finally {
      await handle.close();
    }
    await renameWithRetries(temp, file, guard);
    placed?.(identity);
  } catch (error) {
    await fs.rm(temp, { force: true }).catch(() => undefined);
    throw error;
  }
  await (process.platform === 'win32' ? syncFile(file) : syncFolder(dirname(file)));
}

/** Clears away what a crash in mid-save left. Only the holder of the file's lock may call it. */
export async function sweepTemps(file: string): Promise<void> {
  const prefix = tempPrefix(file);
  for (const name of await fs.readdir(dirname(file))) {
    if (name.startsWith(prefix) && /^[0-9a-f]{12}\.tmp$/.test(name.slice(prefix.length))) {
      await fs.rm(join(dirname(file), name), { force: true });
    }
  }
}
