/** The calls about a character's sheet. */
import { Amount, Count, Id, Label, Total } from '../model/basics';
import { Colour, Portrait } from '../model/look';
import { Copies } from '../model/map';
import { AdjustableFigure, Sheet, Start } from '../model/systems';
import type { CharacterStory } from '../views/book';
import { edit, flag, gives, of } from './schema';

const characterId = Id;
/** Below 0 it takes XP back. */
export const AWARD = { characterId, xp: Amount };

export const characterCommands = {
  /** A token that is named becomes this character, and keeps its place and its Harm. */
  'character.add': of({
    sheet: Sheet,
    secret: flag,
    start: Start.nullable().default(null),
    count: Copies,
    tokenId: Id.nullable().default(null),
  }),
  'character.edit': of({ characterId, ...edit({ sheet: Sheet, secret: flag }) }),
  'character.retire': of({ characterId, retired: flag }),
  'character.adjust': of({ characterId, figure: AdjustableFigure, value: Count, reason: Label }),
  'character.heal': of({ characterId, harmId: Id }),
  'character.awardXp': of({ ...AWARD, reason: Label }),
  'character.colour': of({ characterId, colour: Colour.nullable() }),
  'character.portray': of({ characterId, image: Portrait }),
};

export const characterQueries = {
  'character.story': gives<CharacterStory>()(of({ characterId, count: Total })),
};
