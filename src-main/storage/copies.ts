import fs from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder, writeDurably } from './durable';
import { unlessMissing } from './errors';
import { EXTENSION } from './format';
import { retained } from './retention';

export interface StoredCopy {
  file: string;
  campaignId: string;
  made: number;
  entries: number;
  /** Holds play that is in no other file, so thinning leaves it. */
  kept: boolean;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z)_(\d+)-entries(_kept)?\.grimoire$/;

/** Dated copies of campaigns, a folder for each campaign id: the backups, or the rescue copies. */
export class Copies {
  constructor(private readonly folder: string) {}

  async add(campaignId: string, chunks: Uint8Array[], entries: number, kept = false): Promise<string> {
    const date = new Date().toISOString().replaceAll(':', '-');
    const file = join(
      this.folder,
      campaignId,
      `${date}_${entries}-entries${kept ? '_kept' : ''}${EXTENSION}`,
    );
    await makeFolder(join(this.folder, campaignId));
    await writeDurably(file, chunks);
    return file;
  }

  /** Newest first. */
  async of(campaignId: string): Promise<StoredCopy[]> {
    const names = (await unlessMissing(fs.readdir(join(this.folder, campaignId)))) ?? [];
    const copies = names.flatMap((name) => {
      const [, hour, minute, second, entries, kept] = NAME.exec(name) ?? [];
      const file = join(this.folder, campaignId, name);
      return entries
        ? [
            {
              file,
              campaignId,
              made: Date.parse(`${hour}:${minute}:${second}`),
              entries: Number(entries),
              kept: !!kept,
            },
          ]
        : [];
    });
    return copies.sort((a, b) => b.made - a.made);
  }

  async all(): Promise<StoredCopy[]> {
    const ids = (await unlessMissing(fs.readdir(this.folder))) ?? [];
    return (await Promise.all(ids.map((id) => this.of(id)))).flat();
  }

  async thin(campaignId: string): Promise<void> {
    const copies = (await this.of(campaignId)).filter(({ kept }) => !kept);
    const staying = retained(copies.map(({ made }) => made));
    for (const { file, made } of copies) if (!staying.has(made)) await fs.rm(file, { force: true });
  }
}
