/** The calls that price, say and settle a spell of any system. */
import { z } from 'zod';
import { LIMITS } from '../limits';
import { Id, listOf, Seconds, System, Text } from '../model/basics';
import { HarmChosen, Mishap } from '../model/harm';
import { Alteration, Scope, type NewDice } from '../model/spell';
import { SpellDraft } from '../model/systems';
import type { LineReading } from '../views/line';
import type { Plan } from '../views/plan';
import type { PanelQuote } from '../views/systems';
import { flag, gives, of } from './schema';

/** It is not trimmed, as its parts are marked by their letters. */
const LineText = z.string().max(LIMITS.line);

export const castingCommands = {
  /** Answers a cast's result. `wasOpen` says whether that still waited when the Director looked at it. */
  'cast.settle': of({
    castId: Id,
    wasOpen: flag,
    sides: listOf(of({ casterId: Id, dealt: listOf(HarmChosen) })),
    mishap: Mishap.nullable(),
    lasting: of({ text: Text.min(1), secret: flag }).nullable(),
  }),
  'cast.consequence': of({ castId: Id, text: Text.min(1), secret: flag }),
  /** With no word on `secret`, it is secret if it is made backstage. */
  'standing.add': of({
    alteration: Alteration,
    scope: Scope,
    until: Seconds.nullable(),
    secret: flag.nullable().default(null),
  }),
  'standing.remove': of({ standingId: Id }),
};

export const castingQueries = {
  'cast.quote': gives<PanelQuote>()(of({ draft: SpellDraft, opposed: flag })),
  'cast.plan': gives<Plan>()(of({ draft: SpellDraft })),
  'line.read': gives<LineReading>()(of({ casterId: Id, system: System, text: LineText })),
  'line.write': gives<LineReading>()(of({ draft: SpellDraft })),
  /** An earlier cast, as it was declared: one draft for each side. */
  'cast.recall': gives<SpellDraft[]>()(of({ id: Id })),
  /** The dice that were typed for each side of a cast. */
  'cast.typedDice': gives<NewDice[]>()(of({ id: Id })),
};
