/** An entry never changes, but a later one may revise it. It is then read, in its place, as revised. */
import { distinct } from '#shared/format';
import type { AnyFact } from '../ledger/entry';
import type { ReadonlyLedger } from '../ledger/ledger';
import type { TableState } from './state';

export function revise(state: TableState, entryId: string, fields: object, kept: string[] = []): void {
  const earlier = state.revisions.get(entryId);
  const revision = {
    fields: { ...earlier?.fields, ...fields },
    kept: distinct([...(earlier?.kept ?? []), ...kept]),
  };
  state.revisions = new Map(state.revisions).set(entryId, revision);
}

export function strike(state: TableState, entryId: string): void {
  state.struck = new Set(state.struck).add(entryId);
}

export function factOf<F extends AnyFact>(
  { revisions }: TableState,
  { id, fact }: { id: string; fact: F },
): F {
  const revision = revisions.get(id);
  return revision ? { ...fact, ...revision.fields } : fact;
}

export function findFact(
  { ledger }: { ledger: Pick<ReadonlyLedger<TableState>, 'state' | 'find'> },
  id: string,
): AnyFact | undefined {
  const entry = ledger.find(id);
  return entry && factOf(ledger.state, entry);
}
