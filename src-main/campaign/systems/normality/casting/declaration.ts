import { unnaturalEffects } from '#shared/drafts';
import type { NormalityDeclaration } from '#shared/model/declaration';
import type { NormalityDraft } from '#shared/model/normality';
import { withPresets } from '../../../table/alterations/applied';
import type { RecordedDelay } from '../../../table/cast';
import type { Moment } from '../../../table/moment';
import { declareCommon, recallCommon } from '../../../table/spells/declaration';
import type { TableState } from '../../../table/state';

export function declareNormality(
  state: TableState,
  draft: NormalityDraft,
  laid: RecordedDelay | null = null,
): NormalityDeclaration {
  const { belief, wordIds, supernal, focusIds, things, dispelId, extra, consequence, secretConsequence } =
    draft;
  return {
    system: 'normality',
    ...declareCommon(state, draft, laid),
    alterations: withPresets(draft.alterations, state.rules.normalityPresets),
    belief,
    wordIds,
    supernal,
    focusIds,
    things,
    uncountedIds: draft.uncountedIds,
    dispelId,
    extra,
    consequence,
    secretConsequence,
  };
}

export const recallNormality = (now: Moment, declared: NormalityDeclaration): NormalityDraft => ({
  ...declared,
  ...recallCommon(now, declared),
  // A spell whose things no one counted still does something.
  things: declared.things ?? (declared.dispelId ? null : unnaturalEffects(1)),
  alterations: withPresets(declared.alterations, now.state.rules.normalityPresets),
});
