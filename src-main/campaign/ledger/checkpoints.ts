const EVERY = 128;
const KEPT = 4;

/** Copies of the state near the end of the ledger, so that Undo need not fold from the first entry. */
export class Checkpoints<S> {
  private kept: { depth: number; state: S }[] = [];

  constructor(private readonly copy: (state: S) => S) {}

  /** Sees the state after `depth` of `total` live entries, and keeps it if it is due. */
  offer(state: S, depth: number, total: number): void {
    if (depth % EVERY > 0 || total - depth >= EVERY * KEPT) return;
    this.kept = [...this.kept, { depth, state: this.copy(state) }].slice(-KEPT);
  }

  dropAfter(depth: number): void {
    this.kept = this.kept.filter((each) => each.depth <= depth);
  }

  /** A copy of the latest, to fold on from. */
  latest(): { depth: number; state: S } | undefined {
    const last = this.kept.at(-1);
    return last && { depth: last.depth, state: this.copy(last.state) };
  }
}
