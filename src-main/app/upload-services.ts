/** Files that the desktop picks for a page. A page may not open a picker for a native menu's item, as nothing in it was clicked. */
import fs from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { Input } from '#shared/contract';
import { EXTENSIONS, PICTURES } from '#shared/file-kinds';
import { LIMITS, megabytes } from '#shared/limits';
import { refuse } from '#shared/result';
import { causeOf } from '../storage/errors';
import { chooseUpload } from './file-dialogs';
import type { FileType } from './host';
import type { Services } from './services';

type Kind = Input<'file.pick'>['kind'];

const FILE_TYPES: Record<Kind, FileType> = {
  map: {
    title: 'Choose a map',
    name: 'Pictures and VTT files',
    extensions: EXTENSIONS.map,
  },
  portrait: { title: 'Choose a portrait', name: 'Pictures', extensions: EXTENSIONS.portrait },
  rulePack: { title: 'Import a rule pack', name: 'Rule packs', extensions: EXTENSIONS.rulePack },
};

function limitFor(kind: Kind, fileName: string): number {
  if (kind === 'rulePack') return LIMITS.rulePackBytes;
  const extension = extname(fileName).slice(1).toLowerCase();
  return PICTURES.includes(extension) ? LIMITS.imageBytes : LIMITS.mapFileBytes;
}

/** A file past its limit is refused before any of it is read. */
async function readWithin(file: string, limit: number): Promise<Uint8Array> {
  const name = basename(file);
  const unreadable = (error: unknown): never => refuse(`${name} cannot be read. ${causeOf(error)}`);
  const stats = await fs.stat(file).catch(unreadable);
  // A pipe or a device has no size to check, and may never end.
  if (!stats.isFile()) refuse(`${name} is not a file.`);
  if (stats.size > limit) refuse(`${name} is over ${megabytes(limit)}, the limit for such a file.`);
  return fs.readFile(file).catch(unreadable);
}

export const uploadServices = {
  async 'file.pick'({ kind }, app) {
    if (app.host.kind === 'browser') return refuse('In a browser, files come in by upload.');
    const file = await chooseUpload(app, app.host, FILE_TYPES[kind]);
    if (!file) return null;
    const fileName = basename(file);
    return { fileName, bytes: await readWithin(file, limitFor(kind, fileName)) };
  },
} satisfies Partial<Services>;
