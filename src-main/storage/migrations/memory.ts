/** What a migration has to carry from entry to entry. Undo and redo move it back and forth as they do the table. */
export class Memory {
  private readonly values = new Map<string, unknown>();
  private readonly changes = new Map<string, { key: string; before: unknown; after: unknown }[]>();

  get(key: string): unknown {
    return this.values.get(key);
  }

  /** `entryId` is the entry that makes the change. */
  set(entryId: string, key: string, value: unknown): void {
    const changes = this.changes.get(entryId) ?? [];
    changes.push({ key, before: this.values.get(key), after: value });
    this.changes.set(entryId, changes);
    this.values.set(key, value);
  }

  undo(entryId: string): void {
    for (const { key, before } of this.changes.get(entryId)?.toReversed() ?? []) this.values.set(key, before);
  }

  redo(entryId: string): void {
    for (const { key, after } of this.changes.get(entryId) ?? []) this.values.set(key, after);
  }
}
