import fs from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Adapter } from 'lowdb';
import { attempt } from '#shared/result';
import type { Entry } from '../campaign/entry';
import { identityOf, writeDurably } from './durable';
import { unlessMissing } from './errors';
import { parseCampaign, readBytes, Serialised, type CampaignData } from './format';
import { VERSION } from './migrations';

/** Something else wrote the file since this process last read or wrote it. */
export class ChangedElsewhere extends Error {
  constructor(
    readonly bytes: Buffer,
    readonly identity: string,
  ) {
    super('Something else changed the file.');
  }
}

/** How many entries two ledgers share before they part. */
export function sharedLength(a: Entry[], b: Entry[]): number {
  const parting = a.findIndex((entry, index) => !isDeepStrictEqual(entry, b[index]));
  return parting < 0 ? a.length : parting;
}

/** lowdb's adapter for a campaign: validated on read, durable on write, and never over another's changes. */
export class CampaignAdapter implements Adapter<CampaignData> {
  /** The file as it was read, while it is in an older format and not yet backed up. */
  original: { bytes: Buffer; entries: number } | null = null;
  private serialised: Serialised | null = null;
  private seen: { identity: string; data: CampaignData; length: number } | null = null;

  /** `file` has its symlinks resolved, so that the rename replaces the campaign and not a link to it. */
  constructor(private readonly file: string) {}

  async read(): Promise<CampaignData> {
    const { bytes, identity } = await readBytes(this.file);
    const { version, ...data } = parseCampaign(bytes);
    if (version < VERSION) this.original = { bytes, entries: data.ledger.length };
    this.seen = { identity, data, length: data.ledger.length };
    return data;
  }

  async write(data: CampaignData): Promise<void> {
    const { length } = data.ledger;
    await writeDurably(this.file, this.bytesOf(data).chunks(), {
      guard: () => this.guard(),
      placed: (identity) => (this.seen = { identity, data, length }),
    });
  }

  bytesOf(data: CampaignData): Serialised {
    if (this.serialised?.data !== data) this.serialised = new Serialised(data);
    return this.serialised;
  }

  /** Lets the next write replace this one version of the file, which the caller has kept elsewhere. */
  supersede({ identity }: ChangedElsewhere): void {
    if (this.seen) this.seen.identity = identity;
  }

  /** Throws `ChangedElsewhere` if the file no longer says what this process last read or wrote. */
  async guard(): Promise<void> {
    const { seen } = this;
    const stats = await unlessMissing(fs.stat(this.file, { bigint: true }));
    if (!stats || identityOf(stats) === seen?.identity) return;
    // A sync client may touch or rewrite a file without changing what it says.
    const { bytes, identity } = await readBytes(this.file);
    const theirs = attempt(() => parseCampaign(bytes));
    const same =
      seen &&
      theirs.ok &&
      theirs.value.id === seen.data.id &&
      isDeepStrictEqual(theirs.value.ledger, seen.data.ledger.slice(0, seen.length));
    if (!same) throw new ChangedElsewhere(bytes, identity);
    seen.identity = identity;
  }
}
