import { Refusal, refuse } from '#shared/result';
import { validate } from '#shared/validate';
import { Entry, fold, foldEvents, foldFact } from './entry';
import { settle } from './settle';
import { copyState, emptyState, type State } from './state';

const CHECKPOINT_EVERY = 128;
const CHECKPOINTS = 4;

/** An entry that cannot follow those before it. */
export class Damage extends Refusal {
  constructor(
    readonly index: number,
    reason: string,
  ) {
    super(reason);
  }
}

/** The append-only list of entries, which of them are live, and the state that those fold to. */
export class Ledger {
  state: State = emptyState();
  readonly live: Entry[] = [];
  readonly redoable: Entry[] = [];
  /** Entries that are on record but no longer count. */
  readonly struck = new Map<Entry, 'undone' | 'amended'>();
  private readonly byId = new Map<string, Entry>();
  /** For each amendment, the cast that it took out of the live entries, and from where. */
  private readonly displaced = new Map<Entry, { entry: Entry; index: number }>();
  private checkpoints: { depth: number; state: State }[] = [];

  /** Takes over `entries`, and appends to that same array. */
  constructor(
    readonly id: string,
    readonly entries: Entry[],
  ) {
    let current: Entry | undefined;
    try {
      for (current of entries) this.resolve(current);
      this.refold((entry) => (current = entry));
    } catch (error) {
      throw error instanceof Refusal && current ? new Damage(entries.indexOf(current), error.message) : error;
    }
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** The entry that Undo would take back. Creating the campaign cannot be undone. */
  get undoable(): Entry | undefined {
    return this.live.length > 1 ? this.live.at(-1) : undefined;
  }

  /** The latest entry, not counting moves on the map that set nothing off. If it is a cast, it can be amended. */
  get amendable(): Entry | undefined {
    return this.live.findLast(({ fact, after }) => fact.type !== 'marker.moved' || after);
  }

  /** Adds an entry with all that follows from it. If anything refuses, `admit` included, nothing changes. */
  append(draft: Entry, admit: (entry: Entry) => void = () => undefined): Entry {
    const entry = validate(Entry, draft);
    this.check(entry);
    const { fact } = entry;
    try {
      if (fact.type === 'redo') this.tryOut(this.redoable.at(-1) ?? entry, fold);
      else if (fact.type !== 'undo') this.tryOut(entry, this.foldAndSettle);
      admit(entry);
    } catch (error) {
      this.refold();
      throw error;
    }
    this.entries.push(entry);
    this.resolve(entry);
    if (fact.type === 'undo') this.refold();
    else this.keepCheckpoint(this.live.length);
    return entry;
  }

  /** Folds the live entries afresh, showing `visit` the state after each. It returns `false` to stop. */
  replay(visit: (state: State, entry: Entry, index: number) => unknown): void {
    const state = emptyState();
    for (const [index, entry] of this.live.entries()) {
      fold(state, entry);
      if (visit(state, entry, index) === false) return;
    }
  }

  private foldAndSettle(state: State, entry: Entry): void {
    foldFact(state, entry);
    const after = settle(state, entry);
    if (after.length > 0) entry.after = validate(Entry, { ...entry, after }).after;
    foldEvents(state, entry);
  }

  private tryOut(entry: Entry, apply: (state: State, entry: Entry) => void): void {
    if (entry.replaces) {
      const index = this.live.findLastIndex(({ id }) => id === entry.replaces);
      this.refold(undefined, index);
      for (const move of this.live.slice(index + 1)) fold(this.state, move);
    }
    apply(this.state, entry);
  }

  private check({ id, fact, replaces }: Entry): void {
    if (this.byId.has(id)) refuse('Its id is already taken by an earlier entry.');
    if ((fact.type === 'campaign.created') !== (this.live.length === 0)) {
      refuse('A ledger has one creation of the campaign, as its first entry.');
    }
    if (fact.type === 'undo' && fact.entryId !== this.undoable?.id)
      refuse('Only the latest entry can be undone.');
    if (fact.type === 'redo' && fact.entryId !== this.redoable.at(-1)?.id)
      refuse('Only the entry last undone can be redone.');
    if (replaces && (replaces !== this.amendable?.id || fact.type !== this.amendable.fact.type))
      refuse('A cast can be overruled only until play moves on. Reverse it instead.');
  }

  private resolve(entry: Entry): void {
    this.check(entry);
    this.byId.set(entry.id, entry);
    if (entry.fact.type === 'undo') {
      const undone = this.strike('undone');
      this.redoable.push(undone);
      const amended = this.displaced.get(undone);
      if (amended) this.raise(amended.entry, amended.index);
      return;
    }
    const next = entry.fact.type === 'redo' ? (this.redoable.pop() ?? entry) : entry;
    if (next === entry) this.redoable.length = 0;
    if (next.replaces) {
      const index = this.live.findLastIndex(({ id }) => id === next.replaces);
      this.displaced.set(next, { entry: this.strike('amended', index), index });
    }
    this.raise(next);
  }

  private raise(entry: Entry, index?: number): void {
    if (this.struck.size > 0) this.struck.delete(entry);
    if (index === undefined) return void this.live.push(entry);
    this.live.splice(index, 0, entry);
    this.keepCheckpointsTo(index);
  }

  private strike(why: 'undone' | 'amended', index = this.live.length - 1): Entry {
    const entry = this.live.splice(index, 1)[0] ?? refuse('There is nothing to undo.');
    this.struck.set(entry, why);
    this.keepCheckpointsTo(index);
    return entry;
  }

  private refold(onEach?: (entry: Entry) => void, depth = this.live.length): void {
    this.keepCheckpointsTo(depth);
    const start = this.checkpoints.at(-1);
    this.state = start ? copyState(start.state) : emptyState();
    let reached = start?.depth ?? 0;
    for (const entry of this.live.slice(reached, depth)) {
      onEach?.(entry);
      fold(this.state, entry);
      this.keepCheckpoint(++reached);
    }
  }

  private keepCheckpointsTo(depth: number): void {
    this.checkpoints = this.checkpoints.filter((each) => each.depth <= depth);
  }

  /** Undo refolds from a copy of the state near the end, not from the first entry. */
  private keepCheckpoint(depth: number): void {
    if (depth % CHECKPOINT_EVERY > 0 || this.live.length - depth >= CHECKPOINT_EVERY * CHECKPOINTS) return;
    this.checkpoints = [...this.checkpoints, { depth, state: copyState(this.state) }].slice(-CHECKPOINTS);
  }
}
