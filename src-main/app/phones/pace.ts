import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '#shared/queue';

/** After a piece of work, the phones rest for this many times as long as it took. */
const REST = 3;
/** A change that takes longer than this, such as one that waits on a dialog, is not waited for. */
const PATIENCE_MS = 500;

/** Does the phones' longer work one piece at a time, in the Director's pauses. However much the phones ask, most of the time is the Director's. */
export class Pace {
  private readonly queue = new Queue();

  /** `idle` settles once the Director's changes so far are made. */
  constructor(private readonly idle: () => Promise<unknown>) {}

  run<T>(work: () => T): Promise<T> {
    let spent = 0;
    const done = this.queue.run(async () => {
      await Promise.race([this.idle(), sleep(PATIENCE_MS, null, { ref: false })]);
      // The Director's reply goes out first.
      await breathe();
      const started = performance.now();
      const result = work();
      spent = performance.now() - started;
      return result;
    });
    void this.queue.run(() => sleep(REST * spent));
    return done;
  }
}
