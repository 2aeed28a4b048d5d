import type { CommandName, Input, Output, QueryName } from '#shared/contract';
import type { System } from '#shared/model/basics';
import type { Die } from '../../rules/numbers';
import type { AnyFact } from '../ledger/entry';
import type { ReadonlyLedger } from '../ledger/ledger';
import type { MagicSystem } from './magic-system';
import type { Moment } from './moment';
import type { TableState } from './state';

export interface Context<S extends TableState = TableState> extends Moment<S> {
  ledger: ReadonlyLedger<S>;
  systems: Record<System, MagicSystem>;
  die: Die;
}

/** Each decides a command against the present state, without changing it. `id` is the id of the entry to be. */
export type Commands<F extends AnyFact, S extends TableState = TableState, C = Context<S>> = {
  [N in CommandName]: (input: Input<N>, context: C & { id: string }) => F;
};

export type Queries<S extends TableState = TableState, C = Context<S>> = {
  [N in QueryName]: (input: Input<N>, context: C) => Output<N>;
};
