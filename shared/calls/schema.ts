/** What every feature's calls are declared with. */
import { z } from 'zod';
import { LIMITS } from '../limits';
import { Id } from '../model/basics';
import type { Delivery, Snapshot } from '../views/app';

export const of = z.strictObject;
export const nothing = of({});
export const flag = z.boolean();
export const EntryIds = z.array(Id).max(LIMITS.count);

/** A form's fields, with what it showed when it was opened. Only those that differ are changed. */
export const edit = <T extends z.ZodRawShape>(
  shape: T,
): T & { was: z.ZodDefault<z.ZodNullable<z.ZodObject<T, z.core.$strict>>> } => ({
  ...shape,
  was: of(shape).nullable().default(null),
});

interface Call<In extends z.ZodType, Out> {
  input: In;
  /** Carries the reply's type only. */
  output?: Out;
}

/** Declares a call that has a reply: `gives<Reply>()(input)`. */
export const gives =
  <Out>() =>
  <In extends z.ZodType>(input: In): Call<In, Out> => ({ input });

export const snapshot = gives<Snapshot>();
export const delivery = gives<Delivery>();

/** A file that the page sends. */
export const upload = {
  fileName: z.string().max(1024),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
};
