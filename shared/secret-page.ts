import { refuse } from './result';

/** `secretPage` is the one that a spell would give away, and `openedPage` the one that the Director has said it may. */
export function refuseToGiveAway(secretPage: string | null, openedPage: string | null): void {
  if (secretPage && secretPage !== openedPage) refuse(`Say first whether ${secretPage} stays secret.`);
}
