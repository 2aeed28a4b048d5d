import type { z } from 'zod';

/**
 * What a draft held, as it was typed, or `undefined` if it has another shape by now. Text that is too long or still
 * empty is a matter for the command, and no reason to lose the rest.
 */
export function restored<T>(schema: z.ZodType<T>, values: unknown): T | undefined {
  const issues = schema.safeParse(values).error?.issues ?? [];
  const isSound = issues.every(({ code }) => ['too_big', 'too_small', 'custom'].includes(code));
  return isSound ? (values as T) : undefined;
}
