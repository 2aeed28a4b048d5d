import { z } from 'zod';
import { PHONES } from '../limits';
import { Label, Name, System } from './basics';

/** What a player declares on their phone. Things go by the keys of their choices, as an id could tell of a secret. */
export const Wish = z.strictObject({
  system: System,
  picks: z.record(z.string().max(20), z.array(z.string().max(PHONES.key)).max(PHONES.picks)),
  effect: Label,
  conditions: z.array(Name).max(PHONES.picks),
  secret: z.boolean(),
});
export type Wish = z.infer<typeof Wish>;
