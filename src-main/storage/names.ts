import { hash } from 'node:crypto';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import filenamify from 'filenamify';
import { unlessMissing } from './errors';

/** Short enough that four bytes a letter still fit a file name, with a number and an extension. */
const MOST_LETTERS = 55;

/** A name that every disk takes. */
export function safeName(name: string): string {
  const start = [...name.replace(/\s+/g, ' ')].slice(0, MOST_LETTERS).join('');
  const plain = filenamify(start, { replacement: '_', maxLength: 255 }).replace(/^[.\s]+|[.\s]+$/g, '');
  return plain || 'Campaign';
}

/** A path in `folder` that nothing has, also on a disk that ignores letter case. `own` is the file to be moved there. */
export async function freePath(
  folder: string,
  name: string,
  extension: string,
  own?: string,
): Promise<string> {
  const key = (file: string): string => file.normalize('NFC').toLowerCase();
  const taken = new Set(
    ((await unlessMissing(fs.readdir(folder))) ?? []).filter((file) => join(folder, file) !== own).map(key),
  );
  for (let count = 1; ; count++) {
    const file = `${safeName(name)}${count > 1 ? ` ${count}` : ''}${extension}`;
    if (!taken.has(key(file))) return join(folder, file);
  }
}

/** What a page calls a file: it never sees or sends a path. */
export const keyOf = (file: string): string => hash('sha1', file);
