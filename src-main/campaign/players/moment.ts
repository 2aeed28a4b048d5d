/** The type of the players' state, and how the rules are asked about it. */
import { castsOf, type State } from '../systems';
import type { Moment } from '../table/moment';

declare const projected: unique symbol;

/**
 * It has the shape of the Director's state, so the same code makes cards, maps, sheets and plans from either.
 * The brand makes the compiler refuse the Director's state where this is wanted.
 */
export type PlayersState = State & { readonly [projected]: true };

/** Lets the systems' code run on the players' state. Its ledger is empty, so that no secret can be looked up. */
export const playersMoment = (state: PlayersState): Moment<State> => ({
  state,
  ledger: { find: () => undefined },
  castsOf,
});
