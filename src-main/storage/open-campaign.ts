import fs from 'node:fs/promises';
import { Low } from 'lowdb';
import type { CommandName, Input } from '#shared/contract';
import { attempt } from '#shared/result';
import type { Branch, SaveStatus } from '#shared/views/app';
import type { CampaignLedger } from '../campaign/campaign-ledger';
import { runCommand, type World } from '../campaign/commands';
import type { Entry } from '../campaign/entry';
import { labelOf } from '../campaign/history/describe';
import { CampaignAdapter, ChangedElsewhere, sharedLength } from './adapter';
import type { Copies } from './copies';
import { sweepTemps } from './durable';
import { causeOf } from './errors';
import { dataOf, ledgerOf, parseCampaign, type CampaignData, type Serialised } from './format';
import { lock } from './lock';

const BACKUP_EVERY_MS = 15 * 60_000;

export interface Vault {
  backups: Copies;
  rescues: Copies;
}

/** A campaign under its lock: every command is saved, and when that fails, rescued. Calls must not overlap. */
export class OpenCampaign {
  status: SaveStatus = { state: 'saved' };
  /** The other version, while the two are in conflict. */
  otherVersion: ChangedElsewhere | null = null;
  rescueFile: string | null = null;
  private rescuedUpTo: Entry | undefined;
  private backedUpAt = 0;
  private played = false;

  private constructor(
    readonly file: string,
    public ledger: CampaignLedger,
    private readonly db: Low<CampaignData>,
    private readonly adapter: CampaignAdapter,
    private readonly vault: Vault,
    private readonly unlock: () => Promise<void>,
  ) {}

  static async open(path: string, vault: Vault): Promise<OpenCampaign> {
    const file = await fs.realpath(path);
    const release = await lock(file);
    try {
      const adapter = new CampaignAdapter(file);
      const db = new Low<CampaignData>(adapter, { id: '', ledger: [] });
      await Promise.all([db.read(), sweepTemps(file)]);
      return new OpenCampaign(file, ledgerOf(db.data), db, adapter, vault, release);
    } catch (error) {
      await release();
      throw error;
    }
  }

  async is(path: string): Promise<boolean> {
    return (await fs.realpath(path).catch(() => path)) === this.file;
  }

  get bytes(): Serialised {
    return this.adapter.bytesOf(this.db.data);
  }

  async command<N extends CommandName>(name: N, input: Input<N>, world: World): Promise<Entry> {
    // The backup made on opening holds the campaign as it was opened, even if a command gets there first.
    if (this.backedUpAt === 0) await this.backUpIfDue();
    const entry = runCommand(this.ledger, name, input, {
      ...world,
      admit: (entry) => this.bytes.admit(entry),
    });
    this.played = true;
    await this.save();
    await this.backUpIfDue(name === 'session.end');
    return entry;
  }

  async save(): Promise<void> {
    try {
      await this.keepOriginal();
      await this.db.write();
    } catch (error) {
      this.otherVersion = error instanceof ChangedElsewhere ? error : null;
      const rescued = await this.rescue();
      this.status = this.otherVersion
        ? this.conflict(this.otherVersion, rescued)
        : { state: 'failed', reason: causeOf(error), rescued };
      return;
    }
    this.status = { state: 'saved' };
    this.otherVersion = null;
    await this.dropRescue();
  }

  /** Backs up the last of the play. If the file was swapped since the last save for one that lacks some, that is rescued. */
  async close(): Promise<void> {
    if (this.played) await this.backUpIfDue(true);
    const change: unknown =
      this.status.state === 'saved' && (await this.adapter.guard().catch((error: unknown) => error));
    if (change instanceof ChangedElsewhere && this.conflict(change, false).mine.count > 0)
      await this.rescue();
    await this.unlock();
  }

  /** A backup that fails must not stop play, and is tried again when the next is due. */
  async backUpIfDue(now = false): Promise<void> {
    if (!now && Date.now() - this.backedUpAt < BACKUP_EVERY_MS) return;
    this.backedUpAt = Date.now();
    this.played = false;
    const { id, entries } = this.ledger;
    try {
      await this.keepOriginal();
      await this.vault.backups.add(id, this.bytes.chunks(), entries.length);
      await this.vault.backups.thin(id);
    } catch (error) {
      console.error(`Grimoire could not make a backup. ${causeOf(error)}`);
    }
  }

  /** Puts another ledger in this file, once the present one is safe among the backups. */
  async replaceWith(ledger: CampaignLedger): Promise<void> {
    await this.vault.backups.add(this.ledger.id, this.bytes.chunks(), this.ledger.entries.length, true);
    this.ledger = ledger;
    this.db.data = dataOf(ledger);
    await this.save();
  }

  /** Gives up the conflict's claim on the file. The caller has kept the losing version. */
  supersedeOther(): void {
    if (this.otherVersion) this.adapter.supersede(this.otherVersion);
  }

  async dropRescue(): Promise<void> {
    if (this.rescueFile) await fs.rm(this.rescueFile, { force: true });
    this.rescueFile = null;
  }

  /** A file in an older format is backed up as it is, for good, before anything is written over it. */
  private async keepOriginal(): Promise<void> {
    const { original } = this.adapter;
    if (!original) return;
    const { bytes, entries } = original;
    const { backups } = this.vault;
    const alike = (await backups.of(this.ledger.id)).filter((copy) => copy.kept && copy.entries === entries);
    const kept = await Promise.all(alike.map(({ file }) => fs.readFile(file)));
    if (!kept.some((each) => each.equals(bytes))) await backups.add(this.ledger.id, [bytes], entries, true);
    this.adapter.original = null;
  }

  private async rescue(): Promise<boolean> {
    const latest = this.ledger.entries.at(-1);
    if (this.rescueFile && this.rescuedUpTo === latest) return true;
    try {
      const file = await this.vault.rescues.add(
        this.ledger.id,
        this.bytes.chunks(),
        this.ledger.entries.length,
      );
      if (file !== this.rescueFile) await this.dropRescue();
      [this.rescueFile, this.rescuedUpTo] = [file, latest];
      return true;
    } catch {
      return false;
    }
  }

  private conflict(
    { bytes }: ChangedElsewhere,
    rescued: boolean,
  ): Extract<SaveStatus, { state: 'conflict' }> {
    const { entries, state } = this.ledger;
    const theirs = attempt(() => ledgerOf(parseCampaign(bytes)).entries);
    const shared = theirs.ok ? sharedLength(entries, theirs.value) : 0;
    const branch = (all: Entry[]): Branch => ({
      count: all.length - shared,
      sentences: all.slice(shared, shared + 5).map((entry) => labelOf(state, entry)),
      unreadable: null,
    });
    const other = theirs.ok ? branch(theirs.value) : { count: 0, sentences: [], unreadable: theirs.reason };
    return { state: 'conflict', rescued, shared, mine: branch(entries), theirs: other };
  }
}
