/** The calls that only Normality magic has. */
import { z } from 'zod';
import { Id, Name } from '../model/basics';
import { MagicWordSheet, Side } from '../model/normality';
import { flag, of } from './schema';

const characterId = Id;

export const normalityCommands = {
  'focus.consecrate': of({ characterId, name: Name }),
  'focus.carry': of({ characterId, focusId: Id, carried: flag }),
  'focus.cleanse': of({ characterId, focusId: Id, passed: flag }),
  'word.learn': of({
    characterId,
    ...MagicWordSheet.shape,
    by: z.enum(['study', 'epiphany', 'already']),
  }),
  'focus.revise': of({ characterId, focusId: Id, name: Name.nullable() }),
  'word.revise': of({ characterId, wordId: Id, to: MagicWordSheet.nullable() }),
  'word.forget': of({ characterId, wordId: Id }),
  'san.resolve': of({ rollId: Id, forgottenId: Id.nullable() }),
  'cast.normality': of({ sides: z.array(Side).min(1).max(12) }),
};
