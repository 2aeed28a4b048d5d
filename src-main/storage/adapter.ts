import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Adapter } from 'lowdb';
import { attempt, Refusal, refuse } from '#shared/result';
import { identityOf, inodeIn, sweepTemps, writeDurably } from './durable';
import { codeOf, unlessMissing } from './errors';
import { parseCampaign, parseInPieces, readBytes, Serialised, type CampaignData } from './format';
import { FileLock } from './lock';
import { VERSION } from './migrations';
import { findMoved } from './owners';

/** Something else wrote the file since this process last read or wrote it. */
export class ChangedElsewhere extends Error {
  constructor(
    readonly bytes: Buffer,
    readonly identity: string,
  ) {
    super('Something else changed the file.');
  }
}

/** Writing it again unasked would make a second file of one that was moved, or undo a deletion. */
export class FileGone extends Refusal {
  constructor() {
    super('The file or its folder is not there.');
  }
}

const READ_ONLY = 'Its file is read-only.';

const isDenial = (error: unknown): boolean => ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '');

/** Why a file may only be read. Its mode is asked as well, as the system would let root or a rename past that. */
async function protection(file: string): Promise<string | null> {
  const allows = async (path: string): Promise<boolean> =>
    ((await fs.stat(path)).mode & 0o222) !== 0 &&
    fs.access(path, fs.constants.W_OK).then(
      () => true,
      (error: unknown) => !isDenial(error),
    );
  if (!(await allows(file))) return READ_ONLY;
  // Windows marks ordinary folders read-only.
  return process.platform === 'win32' || (await allows(dirname(file))) ? null : 'Its folder is read-only.';
}

/** lowdb's adapter for a campaign: validated on read, durable on write, and only ever over what it last saw. */
export class CampaignAdapter implements Adapter<CampaignData> {
  /** The bytes that were read, if they are in an older format. */
  original: Buffer | null = null;
  mode = 0o600;
  private serialised: Serialised | null = null;
  /** `identity` is `null` once the Director has said to write a missing file again. */
  private seen: { identity: string | null; data: CampaignData; length: number } | null = null;

  private constructor(
    /** With its symlinks resolved, so that the rename replaces the campaign and not a link to it. */
    public file: string,
    private lock: FileLock | null,
    /** Why the file cannot be written, if it cannot. It then has no lock. */
    readonly readOnly: string | null,
    /** The folders in which to look for it if it is moved. */
    private readonly near: string[],
    private readonly progress?: (share: number) => void,
  ) {}

  static async open(
    path: string,
    near: string[],
    progress?: (share: number) => void,
  ): Promise<CampaignAdapter> {
    const file = await fs.realpath(path);
    try {
      const reason = await protection(file);
      return new CampaignAdapter(file, reason ? null : await FileLock.take(file), reason, near, progress);
    } catch (error) {
      if (!isDenial(error)) throw error;
      return new CampaignAdapter(file, null, 'Its folder is read-only.', near, progress);
    }
  }

  async read(): Promise<CampaignData> {
    const { bytes, identity, mode } = await readBytes(this.file);
    const { version, ...data } = await parseInPieces(bytes, this.progress);
    if (this.lock) await sweepTemps(this.file);
    this.original = version < VERSION ? bytes : null;
    this.mode = mode;
    this.seen = { identity, data, length: data.ledger.length };
    return data;
  }

  async write(data: CampaignData): Promise<void> {
    const { length } = data.ledger;
    await this.follow();
    await writeDurably(this.file, this.bytesOf(data).chunks(), {
      mode: this.seen?.identity === null ? this.mode : undefined,
      guard: () => this.guard(),
      placed: (identity) => (this.seen = { identity, data, length }),
    });
  }

  async close(): Promise<void> {
    await this.lock?.release();
  }

  bytesOf(data: CampaignData): Serialised {
    if (this.serialised?.data !== data) this.serialised = new Serialised(data);
    return this.serialised;
  }

  /** Lets the next write replace one version of the file, which the caller has kept elsewhere, or its absence. */
  supersede(other: ChangedElsewhere | null): void {
    if (this.seen) this.seen.identity = other?.identity ?? null;
  }

  /** Throws unless the file is there, is still this process's to write, and says what it last read or wrote. */
  async check(): Promise<void> {
    await this.follow();
    await this.guard();
  }

  /** Takes the path and the lock of the place to which this process has just moved the file. */
  async movedTo(path: string): Promise<void> {
    const file = await fs.realpath(path);
    if (file === this.file) return;
    // The old lock goes first: on a disk that ignores letter case, it may be the new one too.
    await this.close();
    this.file = file;
    this.lock = new FileLock(file);
    // If it cannot be had now, the next save tries again and says why.
    await this.lock.confirm().catch(() => undefined);
  }

  /** Finds the file again if something else has renamed or moved it. */
  private async follow(): Promise<void> {
    const { seen, file } = this;
    if (!seen?.identity || (await unlessMissing(fs.lstat(file)))) return;
    const moved = await findMoved(seen.data.id, inodeIn(seen.identity), [dirname(file), ...this.near]);
    if (!moved) throw new FileGone();
    const lock = await FileLock.take(moved);
    await this.close();
    this.file = moved;
    this.lock = lock;
  }

  private async guard(): Promise<void> {
    const { seen } = this;
    await (this.lock ?? refuse(READ_ONLY)).confirm();
    const stats = await unlessMissing(fs.stat(this.file, { bigint: true }));
    if (!stats && seen?.identity !== null) throw new FileGone();
    if (!stats) return;
    this.mode = Number(stats.mode);
    if ((this.mode & 0o222) === 0) refuse(READ_ONLY);
    if (identityOf(stats) === seen?.identity) return;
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
