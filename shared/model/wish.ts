import { z } from 'zod';
import { PHONES } from '../limits';
import { Label, Name, System } from './basics';

/** What a player declares on their phone. Things go by the keys of their choices, as an id could tell of a secret. */
export const Wish = z.strictObject({
  system: System,
  picks: z.record(z.string().max(20), z.array(z.string().max(PHONES.key)).max(PHONES.picks)),
  /** A page of their book. It gives the spell, and the picks give only the occasion. */
  page: z.string().max(PHONES.key).nullable().default(null),
  effect: Label,
  conditions: z.array(Name).max(PHONES.picks),
  secret: z.boolean(),
});
export type Wish = z.infer<typeof Wish>;
