import { refuse } from '#shared/result';
import { isStep, type AnyEntry, type Model } from './entry';

/** Resolves undo, redo and amendment to the list of entries that count. It folds nothing. */
export class Timeline<E extends AnyEntry> {
  readonly live: E[] = [];
  readonly redoable: E[] = [];
  /** Entries that are on record but no longer count. */
  readonly struck = new Map<E, 'undone' | 'amended'>();
  private readonly byId = new Map<string, E>();
  /** For each amendment, the entry that it took out of the live ones, and from where. */
  private readonly displaced = new Map<E, { entry: E; index: number }>();

  constructor(
    private readonly model: Pick<Model<unknown, E>, 'isCreation'>,
    /** Told how many live entries are still as they were, whenever one is struck or put back among them. */
    private readonly changedAfter: (depth: number) => void,
  ) {}

  find(id: string): E | undefined {
    return this.byId.get(id);
  }

  /** The entry that Undo would take back. Creating the campaign cannot be undone. */
  get undoable(): E | undefined {
    return this.live.length > 1 ? this.live.at(-1) : undefined;
  }

  /** Refuses an entry that cannot come next. */
  check(entry: E): void {
    const { id, fact, replaces } = entry;
    if (this.byId.has(id)) refuse('Its id is already taken by an earlier entry.');
    if (this.model.isCreation(entry) !== (this.live.length === 0))
      refuse('A ledger has one creation of the campaign, as its first entry.');
    if (isStep(fact) && fact.entryId !== (fact.type === 'undo' ? this.undoable : this.redoable.at(-1))?.id)
      refuse(
        fact.type === 'undo'
          ? 'Only the latest entry can be undone.'
          : 'Only the entry last undone can be redone.',
      );
    if (replaces && this.live[this.indexOf(replaces)]?.fact.type !== fact.type)
      refuse('It stands in place of a cast that is not there.');
  }

  add(entry: E): void {
    this.check(entry);
    this.byId.set(entry.id, entry);
    if (entry.fact.type === 'undo') {
      const undone = this.strike('undone');
      this.redoable.push(undone);
      const amended = this.displaced.get(undone);
      if (amended) this.reinstate(amended.entry, amended.index);
      return;
    }
    const next = entry.fact.type === 'redo' ? (this.redoable.pop() ?? entry) : entry;
    if (next === entry) this.redoable.length = 0;
    else this.struck.delete(next);
    if (next.replaces) {
      const index = this.indexOf(next.replaces);
      this.displaced.set(next, { entry: this.strike('amended', index), index });
    }
    this.live.push(next);
  }

  indexOf(id: string): number {
    return this.live.findLastIndex((entry) => entry.id === id);
  }

  private reinstate(entry: E, index: number): void {
    this.struck.delete(entry);
    this.live.splice(index, 0, entry);
    this.changedAfter(index);
  }

  private strike(why: 'undone' | 'amended', index = this.live.length - 1): E {
    const entry = this.live.splice(index, 1)[0] ?? refuse('There is nothing to undo.');
    this.struck.set(entry, why);
    this.changedAfter(index);
    return entry;
  }
}
