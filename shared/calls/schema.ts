/** What every feature's calls are declared with. */
import { z } from 'zod';

export const of = z.strictObject;
export const nothing = of({});
export const flag = z.boolean();

/** A form's fields, with what it showed when it was opened. Only those that differ are changed. */
export const edit = <T extends z.ZodRawShape>(
  shape: T,
): T & { was: z.ZodDefault<z.ZodNullable<z.ZodObject<T, z.core.$strict>>> } => ({
  ...shape,
  was: of(shape).nullable().default(null),
});

export interface Call<In extends z.ZodType, Out> {
  input: In;
  /** Carries the reply's type only. */
  output?: Out;
}
export const gives =
  <Out>() =>
  <In extends z.ZodType>(input: In): Call<In, Out> => ({ input });
