import type { ReadonlyCampaign } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { labelOf } from '../campaign/history/describe';
import { holdsSame, removeCopy, type NewCopy } from './copies';
import { causeOf } from './errors';
import type { Serialised } from './format';
import type { SafeKeeping } from './safe-keeping';

const BACKUP_EVERY_MS = 15 * 60_000;

interface Subject {
  readonly ledger: ReadonlyCampaign;
  readonly bytes: Serialised;
  readonly mode: number;
}

export const lastEntryOf = ({ state, entries }: ReadonlyCampaign): string => {
  const last = entries.at(-1);
  return last ? labelOf(state, last) : '';
};

/** The backups and the rescue copy of the open campaign. */
export class SafetyCopies {
  /** Why the last backup failed. That must not stop play, and it is tried again with the next entry. */
  problem: string | null = null;
  rescueFile: string | null = null;
  private rescuedUpTo: Entry | undefined;
  private backedUp: { at: number; upTo: Entry | undefined } | null = null;

  constructor(
    private readonly campaign: Subject,
    private readonly safeKeeping: SafeKeeping,
    /** The file as it was read, while it is in an older format and not yet backed up. */
    private original: NewCopy | null,
  ) {}

  /** The backup made on opening holds the campaign as it was opened, even if a command gets there first. */
  async onOpening(): Promise<void> {
    if (!this.backedUp) await this.backUp('On opening');
  }

  async inPlay(): Promise<void> {
    // Either way, as the clock may have been set back.
    if (this.problem || Math.abs(Date.now() - (this.backedUp?.at ?? 0)) >= BACKUP_EVERY_MS)
      await this.backUp('During play');
  }

  async onClosing(): Promise<void> {
    if (this.backedUp && this.backedUp.upTo !== this.campaign.ledger.entries.at(-1))
      await this.backUp('On closing');
  }

  async backUp(why: string): Promise<void> {
    const { id, entries } = this.campaign.ledger;
    this.backedUp = { at: Date.now(), upTo: entries.at(-1) };
    try {
      await this.keepOriginal();
      await this.safeKeeping.backups.addIfNew(this.copy(why, false));
      await this.safeKeeping.backups.thin(id);
      this.problem = null;
    } catch (error) {
      this.problem = causeOf(error);
    }
  }

  /** Puts the campaign among the backups for good, or throws. */
  async keep(why: string): Promise<void> {
    await this.safeKeeping.backups.addIfNew(this.copy(why, true));
  }

  /** A file in an older format is backed up as it is, for good, before anything is written over it. */
  async keepOriginal(): Promise<void> {
    const { original, safeKeeping } = this;
    if (!original) return;
    const kept = (await safeKeeping.backups.of(original.campaignId)).filter((copy) => copy.kept);
    const matches = await Promise.all(kept.map((copy) => holdsSame(copy, original)));
    if (!matches.includes(true)) await safeKeeping.backups.add(original);
    this.original = null;
  }

  /** Whether a rescue copy now holds all the play. */
  async rescue(): Promise<boolean> {
    const latest = this.campaign.ledger.entries.at(-1);
    if (this.rescueFile && this.rescuedUpTo === latest) return true;
    try {
      const file = await this.safeKeeping.rescues.add(this.copy('Play that was not saved', false));
      await this.dropRescue();
      this.rescueFile = file;
      this.rescuedUpTo = latest;
      return true;
    } catch {
      return false;
    }
  }

  async dropRescue(): Promise<void> {
    if (this.rescueFile) await removeCopy(this.rescueFile);
    this.rescueFile = null;
  }

  private copy(why: string, kept: boolean): NewCopy {
    const { ledger, bytes, mode } = this.campaign;
    return {
      campaignId: ledger.id,
      chunks: bytes.chunks(),
      entries: ledger.entries.length,
      kept,
      mode,
      why,
      last: lastEntryOf(ledger),
    };
  }
}
