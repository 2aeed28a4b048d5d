import type { CommandName, Input, Output, QueryName } from '#shared/contract';
import type { Die } from '../rules/numbers';
import type { Fact } from './entry';
import type { Ledger } from './ledger';
import type { State } from './state';

export interface Context {
  state: State;
  ledger: Ledger;
  die: Die;
}

/** A fact, or one that stands in place of the latest entry. */
export type Decision = Fact | { fact: Fact; replaces: string };

/** Each decides a command against the present state, without changing it. `id` is the id of the entry to be. */
export type Commands = {
  [N in CommandName]: (input: Input<N>, context: Context & { id: string }) => Decision;
};

export type Queries = { [N in QueryName]: (input: Input<N>, context: Context) => Output<N> };
