/** Runs jobs one at a time, in the order given. A job that fails does not stop the later ones. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Settles once every job that has been given so far is over. It never rejects. */
  get idle(): Promise<unknown> {
    return this.last;
  }

  run<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.last.then(job);
    this.last = done.catch(() => undefined);
    return done;
  }
}
