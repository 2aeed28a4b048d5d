import fs from 'node:fs';
import { callbackify } from 'node:util';
import { Queue } from '#shared/queue';
import { unlessMissing } from './errors';

/** FAT keeps times in steps of two seconds. No disk is coarser. */
export const COARSEST_STEP_MS = 2_000;

/**
 * The time on a lock, which its holder renews and knows it by. proper-lockfile expects to read back the very time
 * that it wrote, and takes the lock for lost when a disk has rounded it. This hides the rounding from it.
 */
export class LockStamp {
  private last: { asked: Date; stored: number } | null = null;
  /** A look in the middle of a renewal would find a time that is not yet known to be ours. */
  private readonly queue = new Queue();

  constructor(private readonly path: string) {}

  /** For proper-lockfile's `fs` option. */
  fileSystem(): object {
    return {
      mkdir: fs.mkdir,
      rmdir: fs.rmdir,
      rmdirSync: fs.rmdirSync,
      stat: callbackify((_path: string) => this.queue.run(() => this.read())),
      utimes: callbackify((_path: string, _used: Date, asked: Date) =>
        this.queue.run(() => this.renew(asked)),
      ),
    };
  }

  /** Whether the lock still bears the time that was last put on it from here. */
  isOurs(): Promise<boolean> {
    return this.queue.run(async () => {
      const stats = await unlessMissing(fs.promises.stat(this.path));
      return !!stats && stats.mtimeMs === this.last?.stored;
    });
  }

  private async read(): Promise<{ mtime: Date }> {
    const { mtime, mtimeMs } = await fs.promises.stat(this.path);
    return { mtime: mtimeMs === this.last?.stored ? this.last.asked : mtime };
  }

  private async renew(asked: Date): Promise<void> {
    const now = Date.now();
    let stored = await this.write(now);
    // A time that was rounded down would make a lock in use look lapsed to another Grimoire.
    if (Math.round(stored) < now)
      stored = await this.write(Math.ceil(now / COARSEST_STEP_MS) * COARSEST_STEP_MS);
    this.last = { asked, stored };
  }

  /** Returns the time as the disk has kept it. */
  private async write(time: number): Promise<number> {
    await fs.promises.utimes(this.path, new Date(time), new Date(time));
    return (await fs.promises.stat(this.path)).mtimeMs;
  }
}
