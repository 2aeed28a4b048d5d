import { Refusal } from '#shared/result';
import { Checkpoints } from './checkpoints';
import type { AnyEntry, Model } from './entry';
import { Timeline } from './timeline';

/** An entry that cannot follow those before it. */
export class Damage extends Refusal {
  constructor(
    readonly index: number,
    reason: string,
  ) {
    super(reason);
  }
}

export interface Replayed<S, E> {
  state: S;
  entry: E;
  index: number;
}

/** A ledger at one moment. Views and commands get no more than this, so none of them can change it. */
export interface ReadonlyLedger<S, E extends AnyEntry = AnyEntry> {
  readonly id: string;
  readonly state: S;
  readonly entries: readonly E[];
  readonly live: readonly E[];
  readonly undoable: E | undefined;
  readonly redoable: E | undefined;
  find(id: string): E | undefined;
  statusOf(entry: E): 'live' | 'undone' | 'amended';
  /** Folds the live entries in a range afresh. The state after each is one object, which the next step changes. */
  replay(from: number, to: number): Iterable<Replayed<S, E>>;
  /** Where an entry is among the live ones, or -1. */
  indexOf(id: string): number;
  /** The ledger as it was after its first `depth` live entries. */
  at(depth: number): ReadonlyLedger<S, E>;
}

/** The append-only list of entries, and the state that the live ones fold to. */
export class Ledger<S, E extends AnyEntry> implements ReadonlyLedger<S, E> {
  state: S;
  private readonly timeline: Timeline<E>;
  private readonly checkpoints: Checkpoints<S>;

  /** Takes over `entries`, and appends to that same array. */
  constructor(
    private readonly model: Model<S, E>,
    readonly id: string,
    readonly entries: E[],
  ) {
    this.checkpoints = new Checkpoints(model.copy);
    this.timeline = new Timeline(model, (depth) => this.checkpoints.dropAfter(depth));
    let current: E | undefined;
    try {
      for (current of entries) this.timeline.add(current);
      this.state = this.foldTo(this.live.length, (entry) => (current = entry));
    } catch (error) {
      throw error instanceof Refusal && current ? new Damage(entries.indexOf(current), error.message) : error;
    }
  }

  get live(): readonly E[] {
    return this.timeline.live;
  }

  get undoable(): E | undefined {
    return this.timeline.undoable;
  }

  get redoable(): E | undefined {
    return this.timeline.redoable.at(-1);
  }

  find(id: string): E | undefined {
    return this.timeline.find(id);
  }

  statusOf(entry: E): 'live' | 'undone' | 'amended' {
    return this.timeline.struck.get(entry) ?? 'live';
  }

  /** Adds an entry with all that follows from it. If anything refuses, `admit` included, nothing changes. */
  append(draft: AnyEntry, admit: (entry: E) => void = () => undefined): E {
    const entry = this.model.validate(draft);
    this.timeline.check(entry);
    const { type } = entry.fact;
    try {
      if (type === 'redo') this.apply(this.redoable ?? entry, this.model.fold);
      else if (type !== 'undo') this.apply(entry, this.model.settle);
      admit(entry);
    } catch (error) {
      this.state = this.foldTo(this.live.length);
      throw error;
    }
    this.entries.push(entry);
    this.timeline.add(entry);
    if (type === 'undo') this.state = this.foldTo(this.live.length);
    else this.checkpoints.offer(this.state, this.live.length, this.live.length);
    return entry;
  }

  *replay(from: number, to: number): Iterable<Replayed<S, E>> {
    const state = from < to ? this.foldTo(from) : null;
    for (let index = from; state && index < to; index++) {
      const entry = this.live[index];
      if (!entry) return;
      this.model.fold(state, entry);
      yield { state, entry, index };
    }
  }

  indexOf(id: string): number {
    return this.timeline.indexOf(id);
  }

  at(depth: number): ReadonlyLedger<S, E> {
    const live = this.live.slice(0, depth);
    return {
      id: this.id,
      state: this.foldTo(depth),
      entries: live,
      live,
      undoable: undefined,
      redoable: undefined,
      find: (id) => this.find(id),
      statusOf: (entry) => this.statusOf(entry),
      replay: (from, to) => this.replay(from, Math.min(to, depth)),
      indexOf: (id) => this.indexOf(id),
      at: (earlier) => this.at(Math.min(earlier, depth)),
    };
  }

  /** An amendment is folded over the state as it would be without the entry that it replaces. */
  private apply(entry: E, fold: (state: S, entry: E) => void): void {
    if (entry.replaces) {
      const index = this.timeline.indexOf(entry.replaces);
      this.state = this.foldTo(index);
      for (const later of this.live.slice(index + 1)) this.model.fold(this.state, later);
    }
    fold(this.state, entry);
  }

  private foldTo(depth: number, beforeEach?: (entry: E) => void): S {
    const start = this.checkpoints.before(depth) ?? { depth: 0, state: this.model.empty() };
    let reached = start.depth;
    for (const entry of this.live.slice(reached, depth)) {
      beforeEach?.(entry);
      this.model.fold(start.state, entry);
      this.checkpoints.offer(start.state, ++reached, depth);
    }
    return start.state;
  }
}
