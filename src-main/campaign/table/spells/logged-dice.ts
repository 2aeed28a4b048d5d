import { z } from 'zod';
import type { CsvValue } from '../magic-system';

/** A rolled pool in the JSON log. */
export const LoggedDice = z.strictObject({
  dice: z.int(),
  faces: z.array(z.int()).nullable().describe('null when only the successes were typed'),
  successes: z.int(),
  by: z.enum(['app', 'table']),
});

/** The caster's own pool in CSV. */
export const diceCells = ({
  dice,
  faces,
  successes,
}: z.infer<typeof LoggedDice>): Record<string, CsvValue> => ({
  Dice: dice,
  Faces: faces?.join(', '),
  Successes: successes,
});
