import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { makeFolder, writeDurably } from './durable';
import { unlessMissing } from './errors';
import { EXTENSION } from './format';
import { retained } from './retention';

/** Why a copy was made, and its last entry in words. It lies beside the copy, so that listing them reads none. */
const CopyNote = z.object({ why: z.string(), last: z.string() });
type CopyNote = z.infer<typeof CopyNote>;

export interface StoredCopy {
  file: string;
  campaignId: string;
  made: number;
  /** Counts up within one campaign. It is 0 for a copy from a release that did not count. */
  number: number;
  entries: number;
  /** Holds play that is in no other file, so thinning leaves it. */
  kept: boolean;
}

export interface NewCopy extends CopyNote {
  campaignId: string;
  chunks: Uint8Array[];
  entries: number;
  kept: boolean;
  /** The campaign file's: a copy is no more readable than it. */
  mode: number;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z)_(\d+)-entries(_kept)?(?:_no-(\d+))?\.grimoire$/;

const noteFile = (file: string): string => `${file}.json`;

export const noteOf = async ({ file }: StoredCopy): Promise<CopyNote> =>
  fs
    .readFile(noteFile(file), 'utf8')
    .then((text) => CopyNote.parse(JSON.parse(text)))
    .catch(() => ({ why: '', last: '' }));

export async function removeCopy(file: string): Promise<void> {
  for (const each of [file, noteFile(file)]) await fs.rm(each, { force: true });
}

/** Whether a stored copy has the same bytes as a new one. One that cannot be read does not. */
export async function holdsSame({ file, entries }: StoredCopy, copy: NewCopy): Promise<boolean> {
  if (entries !== copy.entries) return false;
  const bytes = await fs.readFile(file).catch(() => null);
  let start = 0;
  for (const chunk of copy.chunks) {
    if (!bytes?.subarray(start, start + chunk.length).equals(chunk)) return false;
    start += chunk.length;
  }
  return start === bytes?.length;
}

/** Dated copies of campaigns, a folder for each campaign id: the backups, or the rescue copies. */
export class Copies {
  constructor(private readonly folder: string) {}

  async add({ campaignId, chunks, entries, kept, mode: given, why, last }: NewCopy): Promise<string> {
    const date = new Date().toISOString().replaceAll(':', '-');
    const [newest] = await this.of(campaignId);
    const name = `${date}_${entries}-entries${kept ? '_kept' : ''}_no-${(newest?.number ?? 0) + 1}${EXTENSION}`;
    const file = join(this.folder, campaignId, name);
    const mode = (given & 0o666) | 0o600;
    await makeFolder(dirname(file));
    await writeDurably(file, chunks, { mode });
    await fs.writeFile(noteFile(file), JSON.stringify({ why, last }), { mode });
    return file;
  }

  /** Adds no copy that is the same as the newest. One that is to be kept takes the place of a twin that is not. */
  async addIfNew(copy: NewCopy): Promise<void> {
    const [newest] = await this.of(copy.campaignId);
    const twin = newest && (await holdsSame(newest, copy)) ? newest : null;
    if (twin && (twin.kept || !copy.kept)) return;
    await this.add(copy);
    if (twin) await removeCopy(twin.file);
  }

  /** Newest first, in the order that they were made from the ledger. The clock may have been set back. */
  async of(campaignId: string): Promise<StoredCopy[]> {
    const names = (await unlessMissing(fs.readdir(join(this.folder, campaignId)))) ?? [];
    const copies = names.flatMap((name) => {
      const [, hour, minute, second, entries, kept, number = 0] = NAME.exec(name) ?? [];
      const file = join(this.folder, campaignId, name);
      const made = Date.parse(`${hour}:${minute}:${second}`);
      return entries
        ? [{ file, campaignId, made, number: Number(number), entries: Number(entries), kept: !!kept }]
        : [];
    });
    return copies.sort((a, b) => b.number - a.number || b.made - a.made);
  }

  async all(): Promise<StoredCopy[]> {
    const ids = (await unlessMissing(fs.readdir(this.folder))) ?? [];
    return (await Promise.all(ids.map((id) => this.of(id)))).flat();
  }

  async thin(campaignId: string): Promise<void> {
    const copies = (await this.of(campaignId)).filter(({ kept }) => !kept);
    const staying = retained(copies);
    for (const copy of copies) if (!staying.has(copy)) await removeCopy(copy.file);
  }
}
