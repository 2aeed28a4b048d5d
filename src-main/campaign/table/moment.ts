import type { AnyFact } from '../ledger/entry';
import type { ReadonlyLedger } from '../ledger/ledger';
import type { Cast } from './cast';
import type { TableState } from './state';

/** A campaign at one moment, for reading. */
export interface Moment<S extends TableState = TableState> {
  state: S;
  ledger: Pick<ReadonlyLedger<S>, 'find'>;
  castsOf(fact: AnyFact): Cast[];
}
