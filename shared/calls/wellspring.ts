/** The calls that only Wellspring magic has. */
import { z } from 'zod';
import { Count, Feet, Id, Label, listOf, Point, Ref } from '../model/basics';
import { Box, Moving } from '../model/map';
import { DiceInput, Seal } from '../model/spell';
import { Category, Hindrance, SourceSheet, StartingWords, WellspringDraft } from '../model/wellspring';
import type { Overlay, Survey } from '../views/map';
import type { WordRoll } from '../views/wellspring';
import { edit, flag, gives, of } from './schema';

const characterId = Id;
const Cells = z.int().min(1).max(400);

export const wellspringCommands = {
  'character.hinder': of({ characterId, hindrance: Hindrance, on: flag }),
  /** With no amount, a Word costs what the rules say. */
  'character.spendXp': of({
    characterId,
    on: Label,
    wordId: Id.nullable(),
    xp: Count.nullable().default(null),
  }),
  'source.add': of({
    sheet: SourceSheet,
    secret: flag,
    at: Point.nullable(),
    typed: of({ characterId, feet: Feet }).nullable(),
  }),
  'source.edit': of({ sourceId: Id, ...edit({ sheet: SourceSheet, left: Count, secret: flag }) }),
  'source.stoke': of({ sourceId: Id.nullable() }),
  'source.light': of({ sourceId: Id, lit: flag }),
  'source.distance': of({ sourceId: Id, characterId, feet: Feet.nullable() }),
  'cast.wellspring': of({ draft: WellspringDraft, dice: DiceInput, seal: Seal }),
};

export const wellspringQueries = {
  'words.fill': gives<string>()(of({ text: Label, omitted: z.array(Category).max(3) })),
  /** How many of the spells that a caster's Words make they have cast. */
  'words.tried': gives<number>()(of({ characterId })),
  'words.starting': gives<WordRoll>()(of({ tradeId: Id })),
  'words.reroll': gives<WordRoll>()(of({ words: StartingWords, wordId: Id, picked: listOf(Ref) })),
  'map.survey': gives<Survey>()(of({ casterId: Id, targetIds: listOf(Id), moving: Moving.nullable() })),
  'map.overlay': gives<Overlay>()(
    of({ casterId: Id.nullable(), moving: Moving.nullable(), box: Box, columns: Cells, rows: Cells }),
  ),
};
