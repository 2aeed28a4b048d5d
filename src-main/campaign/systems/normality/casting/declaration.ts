import { unnaturalEffects } from '#shared/blanks';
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
  return {
    ...declareCommon(state, draft, laid),
    alterations: withPresets(draft.alterations, state.rules.normalityPresets),
  };
}

export const recallNormality = (now: Moment, declared: NormalityDeclaration): NormalityDraft => ({
  ...recallCommon(now, declared),
  // Every spell has at least one effect, even if no things were recorded for it.
  things: declared.things ?? (declared.dispelId ? null : unnaturalEffects(1)),
  alterations: withPresets(declared.alterations, now.state.rules.normalityPresets),
});
