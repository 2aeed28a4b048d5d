import { randomInt, randomUUID } from 'node:crypto';
import type { World } from '../campaign/run/commands';

/** Real ids, time and dice. */
export const realWorld = (id: string = randomUUID()): World => ({
  id,
  now: new Date(),
  die: (sides) => randomInt(1, sides + 1),
});
