import { refuse } from './result';

/**
 * Stops an open spell that would give away a secret page of its caster's book, unless the Director has
 * allowed that page.
 */
export function refuseToGiveAway(secretPage: string | null, openedPage: string | null): void {
  if (secretPage && secretPage !== openedPage) refuse(`Say first whether ${secretPage} stays secret.`);
}
