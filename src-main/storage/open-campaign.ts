import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { Low } from 'lowdb';
import type { CommandName, Input } from '#shared/contract';
import { refuse } from '#shared/result';
import type { SaveStatus } from '#shared/views/app';
import { CampaignLedger } from '../campaign/fold/campaign-ledger';
import { runCommand, type World } from '../campaign/run/commands';
import type { Entry } from '../campaign/fold/entry';
import { CampaignAdapter, ChangedElsewhere, FileGone } from './adapter';
import { readAssets, writeAssets } from './assets';
import { compare } from './conflict';
import { identityOf } from './durable';
import { causeOf } from './errors';
import { dataOf, ledgerOf, type CampaignData, type Serialised } from './format';
import { inodeOf } from './owners';
import { lastEntryOf, SafetyCopies } from './safety-copies';
import type { SafeKeeping } from './safe-keeping';

interface Opening {
  /** Folders in which a file that has been moved may be. */
  near: string[];
  progress?: (share: number) => void;
}

/** A campaign under its lock: every command is saved, and when that fails, rescued. Calls must not overlap. */
export class OpenCampaign {
  status: SaveStatus;
  /** What is in the file, while that is in conflict with what was played here. */
  otherVersion: ChangedElsewhere | null = null;
  readonly copies: SafetyCopies;
  /** The path that was last recorded as the owner of the campaign's id. */
  private claimedAs: string | null = null;

  private constructor(
    public ledger: CampaignLedger,
    private readonly db: Low<CampaignData>,
    private readonly adapter: CampaignAdapter,
    private readonly safeKeeping: SafeKeeping,
  ) {
    const { original, mode, readOnly } = adapter;
    this.status = readOnly ? { state: 'readOnly', reason: readOnly } : { state: 'saved' };
    const asRead = original && {
      campaignId: ledger.id,
      chunks: [original],
      entries: ledger.entries.length,
      kept: true,
      mode,
    };
    this.copies = new SafetyCopies(
      this,
      safeKeeping,
      asRead && { ...asRead, why: 'In its older format', last: lastEntryOf(ledger) },
    );
    adapter.original = null;
  }

  /**
   * A copy of a file that this computer knows takes an id of its own, and so its own backups and images. A file that
   * was moved to another folder has its images copied there.
   */
  static async open(
    path: string,
    safeKeeping: SafeKeeping,
    { near, progress }: Opening,
  ): Promise<OpenCampaign> {
    const adapter = await CampaignAdapter.open(path, near, progress);
    try {
      const db = new Low<CampaignData>(adapter, { id: '', ledger: [] });
      await db.read();
      const { file, readOnly } = adapter;
      const { id, ledger: entries } = db.data;
      const owner = (await safeKeeping.owners.find(id, [dirname(file), ...near])) ?? file;
      const isCopy = !readOnly && (await inodeOf(owner)) !== (await inodeOf(file));
      if (isCopy) db.data = { id: randomUUID(), ledger: entries };
      const campaign = new OpenCampaign(ledgerOf(db.data), db, adapter, safeKeeping);
      const origin = isCopy ? owner : ((await safeKeeping.owners.lastSeen(id))?.file ?? file);
      if (!readOnly && (isCopy || dirname(origin) !== dirname(file))) {
        const homes = [file, origin].map((each) => ({ file: each, id }));
        await writeAssets({ file, id: db.data.id }, await readAssets(homes, entries));
      }
      if (isCopy) await campaign.save();
      await campaign.claim();
      return campaign;
    } catch (error) {
      await adapter.close();
      throw error;
    }
  }

  get file(): string {
    return this.adapter.file;
  }

  get mode(): number {
    return this.adapter.mode;
  }

  get bytes(): Serialised {
    return this.adapter.bytesOf(this.db.data);
  }

  async is(path: string): Promise<boolean> {
    return (await fs.realpath(path).catch(() => path)) === this.file;
  }

  needWritable(): void {
    if (this.status.state === 'readOnly') refuse(`This campaign is open for reading. ${this.status.reason}`);
  }

  /** `onMade` is called just before the save, with all the entries that were made. */
  async command<N extends CommandName>(
    name: N,
    input: Input<N>,
    world: World,
    onMade?: (made: Entry[]) => void,
  ): Promise<Entry> {
    this.needWritable();
    await this.copies.onOpening();
    const { length } = this.ledger.entries;
    const admit = (entry: Entry): void => this.bytes.admit(entry);
    let entry: Entry;
    try {
      entry = runCommand(this.ledger, name, input, { ...world, admit });
      onMade?.(this.ledger.entries.slice(length));
    } catch (error) {
      // At the limit of a file's size, an entry may be made and one that comes along with it refused.
      if (this.ledger.entries.length > length) await this.save();
      throw error;
    }
    await this.save();
    await (name === 'session.end' ? this.copies.backUp('At the end of a session') : this.copies.inPlay());
    return entry;
  }

  async save(): Promise<void> {
    if (this.status.state === 'readOnly') return;
    try {
      await this.copies.keepOriginal();
      await this.db.write();
    } catch (error) {
      return this.fail(error);
    }
    this.status = { state: 'saved' };
    this.otherVersion = null;
    await this.copies.dropRescue();
    if (this.file !== this.claimedAs) await this.claim();
  }

  /** Looks at the file between commands. It notices a change or a loss, and saves once a hindrance has gone. */
  async watch(): Promise<void> {
    const { status, otherVersion } = this;
    if (status.state === 'readOnly') return;
    if (status.state === 'saved') return this.adapter.check().catch((error: unknown) => this.fail(error));
    const stats = otherVersion && (await fs.stat(this.file, { bigint: true }).catch(() => null));
    if (!stats || identityOf(stats) !== otherVersion.identity) await this.save();
  }

  /** Backs up the last of the play. If the file has been swapped for one that lacks some, that is rescued. */
  async close(): Promise<void> {
    await this.copies.onClosing();
    if (this.status.state === 'saved') await this.watch();
    if (this.status.state === 'conflict' && this.status.mine.count === 0) await this.copies.dropRescue();
    if (this.status.state === 'saved') await this.claim();
    await this.adapter.close();
  }

  /** Puts other play in this file, once the present is safe among the backups. The file keeps its id. */
  async replaceWith({ id, entries }: CampaignLedger, why: string): Promise<void> {
    this.needWritable();
    const { file, ledger } = this;
    await this.copies.keep(why);
    if (id !== ledger.id)
      await writeAssets({ file, id: ledger.id }, await readAssets([{ file, id }], entries));
    this.ledger = new CampaignLedger(ledger.id, entries);
    this.db.data = dataOf(this.ledger);
    await this.save();
  }

  /** Stays open while `rename` moves its file, or a link to it, and returns the new path. */
  async move(rename: () => Promise<string>): Promise<string> {
    const path = await rename();
    await this.adapter.movedTo(path);
    await this.claim();
    return path;
  }

  /** Lets the next save replace the other version, which the caller has kept, or write a missing file again. */
  supersede(): void {
    this.adapter.supersede(this.otherVersion);
  }

  private async claim(): Promise<void> {
    this.claimedAs = this.file;
    if (!this.adapter.readOnly) await this.safeKeeping.owners.record(this.ledger.id, this.file);
  }

  private async fail(error: unknown): Promise<void> {
    this.otherVersion = error instanceof ChangedElsewhere ? error : null;
    const rescued = await this.copies.rescue();
    this.status = this.otherVersion
      ? { state: 'conflict', rescued, ...compare(this.ledger, this.otherVersion.bytes) }
      : { state: 'failed', reason: causeOf(error), rescued, gone: error instanceof FileGone };
  }
}
