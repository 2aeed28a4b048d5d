import { namesOf } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import type { WellspringDeclaration } from '#shared/model/declaration';
import type { Alteration } from '#shared/model/spell';
import type { Rules } from '#shared/model/systems';
import type { WellspringDraft } from '#shared/model/wellspring';
import { positionOf } from '../../../../rules/wellspring/cast-test';
import { sizeOf } from '../../../../rules/wellspring/cost';
import { readWords } from '../../../../rules/wellspring/words';
import { withPresets } from '../../../table/alterations/applied';
import type { RecordedDelay } from '../../../table/cast';
import type { Moment } from '../../../table/moment';

import { declareCommon, recallCommon } from '../../../table/spells/declaration';
import type { TableState } from '../../../table/state';
import { reachOf, sourcesAtHand } from '../sources/reach';

export const wellspringPresets = ({ presets }: Rules): (Alteration & { id: string })[] =>
  presets.map(({ id, reason, amount, unit }) => ({ id, reason, amount, unit }));

export function declareWellspring(
  state: TableState,
  draft: WellspringDraft,
  laid: RecordedDelay | null = null,
): WellspringDeclaration {
  const { rules } = state;
  const { sizeId, positionId, ...common } = declareCommon(state, draft, laid);
  const atHand = sourcesAtHand(state);
  const distances = draft.distances.filter(({ sourceId }) => atHand.some(({ id }) => id === sourceId));
  return {
    ...common,
    alterations: withPresets(draft.alterations, wellspringPresets(rules)),
    words: readWords(rules, draft.words).spoken,
    size: ref(sizeOf(rules, sizeId)),
    distances,
    position: positionId === null ? null : ref(positionOf(rules, positionId)),
  };
}

/**
 * A Source that can no longer give its amount gives what it can. One that is gone is dropped, and not
 * replaced.
 */
function recallDraws(
  state: TableState,
  { casterId, draws }: WellspringDeclaration,
): WellspringDraft['draws'] {
  if (typeof draws === 'string') return draws;
  const reaches = sourcesAtHand(state).map((source) => reachOf(state, source, casterId));
  return draws.flatMap(({ sourceId, thaums }) => {
    const source = reaches.find(({ id }) => id === sourceId);
    return source ? { sourceId, thaums: source.reach >= (thaums ?? 0) ? thaums : null } : [];
  });
}

export function recallWellspring(now: Moment, declared: WellspringDeclaration): WellspringDraft {
  const { size, position, words, ...common } = recallCommon(now, declared);
  return {
    ...common,
    alterations: withPresets(declared.alterations, wellspringPresets(now.state.rules)),
    words: namesOf(words).join(' '),
    sizeId: size.id,
    draws: recallDraws(now.state, declared),
    distances: [],
    positionId: position?.id ?? null,
  };
}
