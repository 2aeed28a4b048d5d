/** Keeps the notes in which someone changed Grimoire's part. They may hold secrets, so they go outside the vault. */
import fs from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { list, plural } from '#shared/format/text';
import { refuse } from '#shared/result';
import type { VaultCopies } from '#shared/views/app';
import { makeFolder, renameWithRetries, writeDurably } from '../../storage/durable';
import { unlessMissing } from '../../storage/errors';
import { freePath, keyOf } from '../../storage/names';
import type { Found } from './survey';

/** Copies wait here until an export ends, so that the next one can name those of one that was cut short. */
const waitingFolder = (vault: string, data: string): string =>
  join(data, 'vault-copies', `Unfinished ${keyOf(vault).slice(0, 12)}`);

const realPath = async (path: string): Promise<string> => (await unlessMissing(fs.realpath(path))) ?? path;

export async function checkDataOutside(vault: string, data: string): Promise<void> {
  const way = relative(await realPath(vault), await realPath(data));
  if (!isAbsolute(way) && way.split(sep)[0] !== '..')
    refuse('It holds Grimoire’s data folder, with your backups. Choose another folder.');
}

export async function copyNote(vault: string, data: string, { path, name, text }: Found): Promise<void> {
  const same = join(waitingFolder(vault, data), relative(vault, path));
  const earlier = await unlessMissing(fs.readFile(same, 'utf8'));
  if (earlier === text) return;
  await makeFolder(dirname(same));
  const copy = earlier === null ? same : await freePath(dirname(same), name, '.md');
  await writeDurably(copy, [Buffer.from(text)]);
}

/** Gives the waiting copies a folder with the date in its name. `null` if there are none. */
export async function fileCopies(vault: string, data: string): Promise<VaultCopies | null> {
  const waiting = waitingFolder(vault, data);
  const files = (await unlessMissing(fs.readdir(waiting, { recursive: true }))) ?? [];
  const notes = files.filter((file) => /\.md$/i.test(file)).sort();
  if (notes.length === 0) return null;
  // Sweden writes a date as YYYY-MM-DD, which sorts.
  const today = new Date().toLocaleDateString('sv');
  const folder = await freePath(dirname(waiting), `${today} ${basename(vault)}`, '');
  await renameWithRetries(waiting, folder);
  return { folder, notes };
}

/** It names at most `most` of the notes. */
export function describeCopies({ folder, notes }: VaultCopies, most = Infinity): string {
  const rest = notes.length > most ? [plural(notes.length - most, 'other')] : [];
  const named = list([...notes.slice(0, most), ...rest]);
  const copied = notes.length === 1 ? 'it was' : 'they were';
  return `Grimoire’s part of ${named} may have been changed, so ${copied} first copied to ${folder}`;
}
