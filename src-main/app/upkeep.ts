import { setImmediate as breathe } from 'node:timers/promises';
import { extendIndex } from '../campaign/history/search';
import type { OpenCampaign } from '../storage/open-campaign';

const WATCH_MS = 2_000;
const ENTRIES_A_PIECE = 200;

/** The work on an open campaign that no one asks for: readying it to save and search, and watching its file. */
export class Upkeep {
  /** Settles once the campaign is ready to save and search without delay. */
  readonly warm: Promise<void>;
  private isStopped = false;
  private watcher: NodeJS.Timeout | undefined;

  /** `inTurn` runs a job in the queue in which the campaign changes. */
  constructor(
    private readonly campaign: OpenCampaign,
    private readonly inTurn: (job: () => unknown) => Promise<void>,
  ) {
    this.warm = this.warmUp();
    this.watchSoon();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.watcher);
  }

  private async warmUp(): Promise<void> {
    const { campaign } = this;
    await this.inPieces(() => campaign.bytes.catchUp(ENTRIES_A_PIECE));
    if (campaign.status.state !== 'readOnly') await this.unlessStopped(() => campaign.copies.onOpening());
    await this.inPieces(() => extendIndex(campaign.ledger, ENTRIES_A_PIECE));
  }

  /** `piece` says whether the work is done. Requests are answered between two pieces, so the Director never waits. */
  private async inPieces(piece: () => boolean): Promise<void> {
    do await breathe();
    while (!this.isStopped && !piece());
  }

  private watchSoon(): void {
    this.watcher = setTimeout(async () => {
      await this.unlessStopped(() => this.campaign.watch()).catch(console.error);
      if (!this.isStopped) this.watchSoon();
    }, WATCH_MS).unref();
  }

  /** The campaign may be closed while the job waits for its turn. */
  private unlessStopped(job: () => unknown): Promise<void> {
    return this.inTurn(() => this.isStopped || job());
  }
}
