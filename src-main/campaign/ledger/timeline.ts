import { refuse } from '#shared/result';
import { isStep, type AnyEntry, type Model, type Revision } from './entry';

/** The versions of a revised entry, oldest first, and the place of the revision that made each. */
type Revisions<E> = { version: E; place: number; keepsFigures?: boolean; completes?: boolean }[];

/** Resolves undo, redo and revisions to the entries that count, each in its last version. It folds nothing. */
export class Timeline<E extends AnyEntry> {
  /** As they were recorded. */
  readonly live: E[] = [];
  /** The next to be redone is the last. */
  readonly redoable: E[] = [];
  private readonly recorded = new Map<string, E>();
  private readonly places = new Map<string, number>();
  private readonly revisions = new Map<string, Revisions<E>>();

  constructor(private readonly model: Pick<Model<unknown, E>, 'isCreation' | 'revisionsBy'>) {}

  find(id: string): E | undefined {
    return this.recorded.get(id);
  }

  indexOf(id: string): number {
    return this.places.get(id) ?? -1;
  }

  /** The entry that Undo would take back, with those that came along. Creating the campaign cannot be undone. */
  get undoable(): E | undefined {
    const place = this.live.findLastIndex(({ along }) => !along);
    return place > 0 ? this.live[place] : undefined;
  }

  versionsOf(entry: E): E[] {
    const versions = [entry];
    for (const { version, completes } of this.revisions.get(entry.id) ?? []) {
      if (completes) versions.pop();
      versions.push(version);
    }
    return versions;
  }

  lastVersionOf(entry: E): E {
    return this.revisions.get(entry.id)?.at(-1)?.version ?? entry;
  }

  revised(): E[][] {
    const all: E[][] = [];
    for (const [id, revisions] of this.revisions) {
      const entry = revisions.some(({ completes }) => !completes) && this.live[this.indexOf(id)];
      if (entry) all.push(this.versionsOf(entry));
    }
    return all;
  }

  /** The place of an entry's last revision that may change figures, or -1. */
  lastRevisionOf(id: string): number {
    return this.revisions.get(id)?.findLast(({ keepsFigures }) => !keepsFigures)?.place ?? -1;
  }

  /** The place of the last revision of any of the first `depth` entries, or -1 if none comes after them. */
  lastRevisionBefore(depth: number): number {
    const revisesOne = (entry: E): boolean =>
      this.model.revisionsBy(entry).some(({ id, keepsFigures }) => !keepsFigures && this.indexOf(id) < depth);
    const after = depth > 0 ? this.live.slice(depth).findLastIndex(revisesOne) : -1;
    return after < 0 ? -1 : depth + after;
  }

  /** Refuses an entry that cannot come next. */
  check(entry: E): void {
    const { id, fact } = entry;
    if (this.recorded.has(id)) refuse('Its id is already taken by an earlier entry.');
    if (this.model.isCreation(entry) !== (this.live.length === 0))
      refuse('A ledger has one creation of the campaign, as its first entry.');
    if (isStep(fact) && fact.entryId !== (fact.type === 'undo' ? this.undoable : this.redoable.at(-1))?.id)
      refuse(
        fact.type === 'undo'
          ? 'Only the latest entry can be undone.'
          : 'Only the entry last undone can be redone.',
      );
  }

  /** Records an entry, and returns how many of the live ones are as they were. */
  add(entry: E): number {
    this.check(entry);
    this.recorded.set(entry.id, entry);
    if (entry.fact.type === 'undo') return this.undo();
    if (entry.fact.type === 'redo') return this.redo();
    this.redoable.length = 0;
    return this.push(entry);
  }

  private undo(): number {
    const { id } = this.undoable ?? refuse('There is nothing to undo.');
    let unchanged = this.live.length;
    for (const undone of this.live.slice(this.indexOf(id)).reverse()) {
      this.redoable.push(undone);
      unchanged = Math.min(unchanged, this.pop());
    }
    return unchanged;
  }

  private redo(): number {
    // The entries that one command made are redone together: the top one, and those marked `along` beneath it.
    const top = this.redoable.length - 1;
    const next = this.redoable.findLastIndex(({ along }, place) => place < top && !along);
    let unchanged = this.live.length;
    for (const redone of this.redoable.splice(next + 1).reverse())
      unchanged = Math.min(unchanged, this.push(redone));
    return unchanged;
  }

  /** Makes an entry live without recording it, and returns how many of the others are as they were. */
  push(entry: E): number {
    const place = this.live.length;
    const revisions = this.model.revisionsBy(entry);
    const first = revisions.length > 0 ? this.revise(revisions, place) : place;
    this.live.push(entry);
    this.places.set(entry.id, place);
    return first;
  }

  /** Keeps the versions that the entry at `place` makes, and returns the place of the first entry that it changes. */
  private revise(changes: Revision<E>[], place: number): number {
    let first = place;
    // All are made before any is kept, as one may be refused.
    const versions = changes.map(({ id, revise, keepsFigures, completes }) => {
      const revised = this.live[this.indexOf(id)] ?? refuse('It changes an entry that is not there.');
      return { version: revise(this.lastVersionOf(revised)), keepsFigures, completes };
    });
    for (const { version, keepsFigures, completes } of versions) {
      const revisions = this.revisions.get(version.id) ?? [];
      revisions.push({ version, place, keepsFigures, completes });
      this.revisions.set(version.id, revisions);
      first = Math.min(first, this.indexOf(version.id));
    }
    return first;
  }

  /** Takes `push` back. */
  pop(): number {
    const entry = this.live.pop() ?? refuse('There is nothing to undo.');
    this.places.delete(entry.id);
    let first = this.live.length;
    for (const { id } of this.model.revisionsBy(entry)) {
      this.revisions.get(id)?.pop();
      first = Math.min(first, this.indexOf(id));
    }
    return first;
  }
}
