import { dequal } from 'dequal';
import { attempt, Refusal } from '#shared/result';
import { Checkpoints } from './checkpoints';
import { isStep, isUntold, type AnyEntry, type Model } from './entry';
import { Pins } from './pins';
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

/** The entries that count, and the state that they fold to. */
export interface Fold<S, E> {
  readonly state: S;
  /** Each in its last version, with the running figures of this fold. */
  readonly live: readonly E[];
}

/** A ledger at one moment. Views and commands get no more than this, so none of them can change it. */
export interface ReadonlyLedger<S, E extends AnyEntry = AnyEntry> extends Fold<S, E> {
  readonly id: string;
  /** All that was ever recorded, as it was recorded. */
  readonly entries: readonly E[];
  /** Goes up whenever anything changes in `live` but for an entry added at its end. */
  readonly edition: number;
  readonly undoable: E | undefined;
  readonly redoable: E | undefined;
  /** As it is in `live`, or as it was recorded if it is not there. */
  find(id: string): E | undefined;
  asRecorded(id: string): E | undefined;
  /** An entry's versions, oldest first. */
  versionsOf(id: string): E[];
  isUndone(entry: E): boolean;
  /** Folds the live entries in a range afresh. The state after each is one object, which the next step changes. */
  replay(from: number, to: number): Iterable<Replayed<S, E>>;
  /** Where an entry is among the live ones, or -1. */
  indexOf(id: string): number;
  /** Where an entry's last revision is among the live ones, or else the entry itself. */
  lastChangeOf(id: string): number;
  /** The ledger after its first `depth` live entries, each in its last version. */
  at(depth: number): ReadonlyLedger<S, E>;
}

/** The append-only list of entries, and the state that the live ones fold to. */
export class Ledger<S, E extends AnyEntry> implements ReadonlyLedger<S, E> {
  state: S;
  live: E[] = [];
  edition = 0;
  private readonly timeline: Timeline<E>;
  private readonly checkpoints: Checkpoints<S>;
  private readonly pins: Pins<E>;
  /** A correction is previewed and then recorded, and both need the same fold. `basis` is all that the fold depends on. */
  private lastRefold: { basis: object; state: S; live: E[] } | null = null;

  /** Takes over `entries`, and appends to that same array. */
  constructor(
    private readonly model: Model<S, E>,
    readonly id: string,
    readonly entries: E[],
  ) {
    this.checkpoints = new Checkpoints(model.copy);
    this.timeline = new Timeline(model);
    this.pins = new Pins(this.timeline);
    let added = 0;
    try {
      for (const entry of entries) {
        this.timeline.add(entry);
        added++;
      }
      this.state = this.playAll();
    } catch (error) {
      const damaged = entries[added] ?? this.timeline.live[this.live.length];
      throw error instanceof Refusal && damaged ? new Damage(entries.indexOf(damaged), error.message) : error;
    }
  }

  get undoable(): E | undefined {
    return this.timeline.undoable;
  }

  get redoable(): E | undefined {
    return this.timeline.redoable.at(-1);
  }

  find(id: string): E | undefined {
    return this.live[this.indexOf(id)] ?? this.timeline.find(id);
  }

  asRecorded(id: string): E | undefined {
    return this.timeline.find(id);
  }

  versionsOf(id: string): E[] {
    const recorded = this.timeline.find(id);
    return recorded ? this.timeline.versionsOf(recorded) : [];
  }

  isUndone({ id, fact }: E): boolean {
    return !isStep(fact) && this.indexOf(id) < 0;
  }

  indexOf(id: string): number {
    return this.timeline.indexOf(id);
  }

  lastChangeOf(id: string): number {
    return Math.max(this.indexOf(id), this.timeline.lastRevisionOf(id));
  }

  /** Adds an entry with all that follows from it. If anything refuses, `admit` included, nothing changes. */
  append(draft: AnyEntry, admit: (entry: E) => void = () => undefined): E {
    const entry = this.model.validate(draft);
    this.timeline.check(entry);
    if (isStep(entry.fact)) this.appendStep(entry, admit);
    else if (this.model.revisionsBy(entry).length === 0) this.appendAtEnd(entry, admit);
    else this.appendRevision(entry, admit);
    this.entries.push(entry);
    this.lastRefold = null;
    return entry;
  }

  /** The fold that there would be with one more entry. Nothing changes. */
  supposing(draft: AnyEntry): Fold<S, E> {
    return this.foldWith(this.model.validate(draft));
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

  at(depth: number): ReadonlyLedger<S, E> {
    const live = this.live.slice(0, depth);
    return {
      id: this.id,
      state: this.foldTo(depth),
      entries: live,
      live,
      edition: this.edition,
      undoable: undefined,
      redoable: undefined,
      find: (id) => this.find(id),
      asRecorded: (id) => this.asRecorded(id),
      versionsOf: (id) => this.versionsOf(id),
      isUndone: (entry) => this.isUndone(entry),
      replay: (from, to) => this.replay(from, Math.min(to, depth)),
      indexOf: (id) => this.indexOf(id),
      lastChangeOf: (id) => this.lastChangeOf(id),
      at: (earlier) => this.at(Math.min(earlier, depth)),
    };
  }

  private appendStep(entry: E, admit: (entry: E) => void): void {
    admit(entry);
    if (entry.fact.type === 'redo' && this.redoable) this.notePins(this.redoable);
    this.state = this.playFrom(this.timeline.add(entry));
    this.edition++;
  }

  private appendAtEnd(entry: E, admit: (entry: E) => void): void {
    try {
      this.model.foldNew(this.state, entry);
      admit(entry);
    } catch (error) {
      this.state = this.foldTo(this.live.length);
      throw error;
    }
    this.timeline.add(entry);
    this.live.push(entry);
    this.checkpoints.offer(this.state, this.live.length, this.live.length);
  }

  private appendRevision(entry: E, admit: (entry: E) => void): void {
    this.notePins(entry);
    const { state, live } = this.foldWith(entry);
    admit(entry);
    this.checkpoints.dropAfter(this.timeline.add(entry));
    this.state = state;
    this.live = live;
    this.edition++;
  }

  /** Notes what the players keep if a correction is untold, just before it joins the timeline. `catchUp` updates `live`. */
  private notePins(entry: E, catchUp?: () => void): void {
    const correctedId = this.model.correctedBy(entry);
    if (correctedId === undefined) return;
    const pins = entry.onlyFor ? new Map<string, object>() : null;
    const from = this.indexOf(correctedId) + 1;
    const isSeen = (each: E): boolean => !isUntold(this.timeline.lastVersionOf(each));
    if (pins && this.timeline.live.slice(from).some(isSeen)) {
      catchUp?.();
      for (const { state, entry: played } of this.replay(from, this.live.length))
        if (isSeen(played)) pins.set(played.id, played.pinned ?? this.model.pin(state, played));
    }
    this.pins.add(entry.id, { correctedId, pins });
  }

  /** Folds the whole timeline. An untold correction pins entries as they were before it, so the fold pauses at each one. */
  private playAll(): S {
    const { timeline, model } = this;
    const first = timeline.live.findIndex((entry) => entry.onlyFor && model.correctedBy(entry));
    const rest = first < 0 ? [] : timeline.live.slice(first);
    for (let left = rest.length; left > 0; left--) timeline.pop();
    let unchanged = 0;
    for (const entry of rest) {
      // An edited file may add up only with its corrections, and then has no earlier fold to keep.
      this.notePins(entry, () => {
        attempt(() => this.playFrom(unchanged));
        unchanged = this.live.length;
      });
      unchanged = Math.min(unchanged, timeline.push(entry));
    }
    return this.playFrom(unchanged);
  }

  /** All the live entries and a new one, folded again from the first that it changes. */
  private foldWith(entry: E): { state: S; live: E[] } {
    const from = this.timeline.push(entry);
    try {
      const before = this.refold(from, entry);
      const state = this.model.copy(before.state);
      this.model.foldNew(state, entry);
      return { state, live: [...before.live, entry] };
    } finally {
      this.timeline.pop();
    }
  }

  /** The fold just before a revision that is on the timeline, but not yet in `live`. */
  private refold(from: number, revision: E): { state: S; live: E[] } {
    const changes = this.model.revisionsBy(revision);
    const basis = {
      versions: changes.map(({ id, keepsFigures }) => ({
        keepsFigures,
        version: this.versionsOf(id).at(-1),
      })),
      pins: this.pins.inForce(from),
    };
    if (this.lastRefold && dequal(this.lastRefold.basis, basis)) return this.lastRefold;
    const state = this.foldTo(from);
    const live = this.live.slice(0, from);
    this.play(state, from, this.live.length, (played) => live.push(played));
    this.lastRefold = { basis, state, live };
    return this.lastRefold;
  }

  /** Brings `live` into line with the timeline, from the first entry that has changed there. */
  private playFrom(from: number): S {
    const end = this.timeline.live.length;
    this.checkpoints.dropAfter(from);
    this.live.length = from;
    const state = this.foldTo(from);
    this.play(state, from, end, (played) => {
      this.live.push(played);
      this.checkpoints.offer(state, this.live.length, end);
    });
    return state;
  }

  /** Folds the last version of each entry in a range of the timeline, and hands on each as it counted. */
  private play(state: S, from: number, to: number, onPlayed: (entry: E) => unknown): void {
    const { timeline } = this;
    const player = this.model.player({
      lastVersionOf: (id) => this.versionsOf(id).at(-1),
      revised: () => timeline.revised(),
    });
    let replayUntil = timeline.lastRevisionBefore(from);
    let index = from;
    const pins = this.pins.inForce(from);
    for (const entry of timeline.live.slice(from, to)) {
      replayUntil = Math.max(replayUntil, timeline.lastRevisionOf(entry.id));
      const isReplay = index <= replayUntil;
      index++;
      const version = timeline.lastVersionOf(entry);
      const pinned = pins.get(entry.id);
      onPlayed(player(state, pinned ? { ...version, pinned } : version, isReplay));
    }
  }

  private foldTo(depth: number): S {
    const start = this.checkpoints.before(depth) ?? { depth: 0, state: this.model.empty() };
    let reached = start.depth;
    for (const entry of this.live.slice(reached, depth)) {
      this.model.fold(start.state, entry);
      reached++;
      this.checkpoints.offer(start.state, reached, depth);
    }
    return start.state;
  }
}
