/** The calls that put a cast or a blow right. */
import { Id, listOf, Text } from '../model/basics';
import { HarmEntered } from '../model/harm';
import { Seal } from '../model/spell';
import { CorrectionDraft } from '../model/systems';
import type { CorrectionPreview, CorrectionStart, LooseEndView } from '../views/correction';
import { gives, of } from './schema';

/** The entries of the loose ends that are put right in the same step. */
const mendIds = listOf(Id).default([]);

/** A blow or a firing's record as it should have been. `text` is its reason, or what happened. */
const HarmCorrection = of({ entryId: Id, dealt: listOf(HarmEntered), text: Text, mendIds });

export const correctionCommands = {
  'harm.correct': HarmCorrection,
  'cast.correct': of({ castId: Id, corrected: CorrectionDraft, seal: Seal, mendIds }),
  'cast.reverse': of({ castId: Id, mendIds }),
  /** Takes back the entry by which a migration kept an older format's figures. */
  'figures.drop': of({ entryId: Id }),
};

export const correctionQueries = {
  'correction.start': gives<CorrectionStart>()(of({ castId: Id })),
  'correction.preview': gives<CorrectionPreview>()(of({ castId: Id, corrected: CorrectionDraft, mendIds })),
  'reversal.looseEnds': gives<LooseEndView[]>()(of({ castId: Id, mendIds })),
  'harm.looseEnds': gives<LooseEndView[]>()(HarmCorrection),
};
