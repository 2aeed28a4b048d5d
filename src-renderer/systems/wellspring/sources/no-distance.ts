import type { Reach } from '#shared/views/map';

/** What the empty field for a Source's distance says. */
export const noDistance = ({ feet, reach }: Pick<Reach, 'feet' | 'reach'>): string =>
  feet === null && reach > 0 ? 'At hand' : 'How far?';
