/** The entries between two checkpoints. */
const EVERY = 128;
/** A fold makes only this many, just before its goal. */
const APPROACH = 4;
const KEPT = 24;

/** Copies of the state near the moments last asked for, so that Undo or a step back need not fold from the start. */
export class Checkpoints<S> {
  /** By depth, the least recently used first. */
  private readonly kept = new Map<number, S>();

  constructor(private readonly copy: (state: S) => S) {}

  /** Sees the state after `depth` live entries, on the way to `goal`, and keeps it if it is due. */
  offer(state: S, depth: number, goal: number): void {
    if (depth % EVERY > 0 || goal - depth >= EVERY * APPROACH) return;
    this.kept.set(depth, this.copy(state));
    const [oldest] = this.kept.keys();
    if (this.kept.size > KEPT && oldest !== undefined) this.kept.delete(oldest);
  }

  dropAfter(depth: number): void {
    for (const each of this.kept.keys()) if (each > depth) this.kept.delete(each);
  }

  /** A copy of the last one at or before `goal`, to fold on from. */
  before(goal: number): { depth: number; state: S } | undefined {
    const depth = Math.max(...[...this.kept.keys()].filter((each) => each <= goal));
    const state = this.kept.get(depth);
    if (state === undefined) return undefined;
    this.kept.delete(depth);
    this.kept.set(depth, state);
    return { depth, state: this.copy(state) };
  }
}
