import lockfile from 'proper-lockfile';
import { Refusal } from '#shared/result';
import { codeOf } from './errors';
import { COARSEST_STEP_MS, LockStamp } from './lock-stamp';

export const STALE_MS = 3_000;
const POLL_MS = 250;
/** Long enough for a lock to lapse though its time was rounded up. */
const WAIT_MS = STALE_MS + COARSEST_STEP_MS + POLL_MS;

// proper-lockfile exits on this signal unless someone else listens. A write cut short must be an error, not a crash.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => undefined);

/** A campaign's lock. One that a crash left lapses, and so does that of a process that is suspended. */
export class FileLock {
  private held: { release(): Promise<void> } | null = null;
  private readonly stamp: LockStamp;

  /** It is not held until it is confirmed. */
  constructor(readonly file: string) {
    this.stamp = new LockStamp(`${file}.lock`);
  }

  /** Waits out a lock that a crash left. */
  static async take(file: string): Promise<FileLock> {
    const lock = new FileLock(file);
    await lock.acquire(WAIT_MS / POLL_MS, 'It is open in another Grimoire. Close it there first.');
    return lock;
  }

  /** Makes sure of the lock before a write. A lost one is taken again unless another Grimoire has it. */
  async confirm(): Promise<void> {
    if (!(await this.isHeld()))
      await this.acquire(0, 'Another Grimoire has opened it. Close it there to go on here.');
  }

  /** A lock that has passed to another Grimoire is left to it. */
  async release(): Promise<void> {
    if (await this.isHeld().catch(() => false)) await this.held?.release().catch(() => undefined);
    this.held = null;
  }

  private async isHeld(): Promise<boolean> {
    return !!this.held && (await this.stamp.isOurs());
  }

  private async acquire(retries: number, refusal: string): Promise<void> {
    const attempt = { release: (): Promise<void> => Promise.resolve() };
    this.held = null;
    try {
      attempt.release = await lockfile.lock(this.file, {
        stale: STALE_MS,
        realpath: false,
        fs: this.stamp.fileSystem(),
        retries: { retries, factor: 1, minTimeout: POLL_MS },
        onCompromised: () => this.held === attempt && (this.held = null),
      });
    } catch (error) {
      throw codeOf(error) === 'ELOCKED' ? new Refusal(refusal) : error;
    }
    this.held = attempt;
  }
}
