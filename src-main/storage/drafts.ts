/** What was typed into a campaign's forms and not submitted. It is in the data folder, and in no ledger or export. */
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Queue } from '#shared/queue';
import { makeFolder, writeDurably } from './durable';
import { unlessMissing } from './errors';

const Stored = z.object({ version: z.literal(1), drafts: z.record(z.string(), z.string()) });

/** Drafts may hold the Director's secrets. */
const PRIVATE = 0o600;

export class Drafts {
  private readonly folder: string;
  private readonly queue = new Queue();

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'drafts');
  }

  /** Settles once all that has been sent so far is dealt with. */
  get written(): Promise<unknown> {
    return this.queue.idle;
  }

  list(campaignId: string | null): Promise<Record<string, string>> {
    return this.queue.run(() => this.read(this.fileOf(campaignId)));
  }

  /** Settles once the disk has it. `null` discards the form's draft. */
  keep(campaignId: string | null, form: string, text: string | null): Promise<void> {
    const file = this.fileOf(campaignId);
    return this.queue.run(async () => {
      const drafts = new Map(Object.entries(await this.read(file)));
      if (text === null) drafts.delete(form);
      else drafts.set(form, text);
      if (drafts.size === 0) return fs.rm(file, { force: true });
      await makeFolder(this.folder);
      const stored = JSON.stringify({ version: 1, drafts: Object.fromEntries(drafts) });
      await writeDurably(file, [Buffer.from(stored)], { mode: PRIVATE });
    });
  }

  private fileOf(campaignId: string | null): string {
    return join(this.folder, campaignId === null ? 'home.json' : `campaign-${campaignId}.json`);
  }

  /** A file that cannot be read as drafts is set aside whole, so that it neither stops play nor is written over. */
  private async read(file: string): Promise<Record<string, string>> {
    const text = await unlessMissing(fs.readFile(file, 'utf8'));
    if (!text) return {};
    const drafts = parseDrafts(text);
    if (!drafts) await fs.rename(file, `${file}.${Date.now()}.unreadable`);
    return drafts ?? {};
  }
}

function parseDrafts(text: string): Record<string, string> | null {
  try {
    return Stored.parse(JSON.parse(text)).drafts;
  } catch {
    return null;
  }
}
