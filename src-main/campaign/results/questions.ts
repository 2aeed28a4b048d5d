/** A result asks only what the dice left open. */
import type { SpellHarm } from '#shared/model/spell';
import type { HarmQuestion } from '#shared/views/result';
import type { AnyFact } from '../ledger/entry';
import { castsOf, SYSTEMS, type State } from '../systems';
import type { Cast } from '../table/cast';
import { harmRows } from '../table/harm/outlook';

const NO_ONE = { id: null, name: '' };

/**
 * The Harm that a result asks for. It asks for none once some is on record, as changing that takes a
 * correction. `usual` is the Harm on the spell's page.
 */
export function harmQuestion(state: State, cast: Cast, usual: SpellHarm | null = null): HarmQuestion | null {
  const { targets, inside = [], outcome, dealt = [] } = cast;
  if (cast.delay || cast.dispelId || dealt.length > 0) return null;
  const likely = outcome === 'failure' ? null : (cast.declared.harm ?? usual);
  // A spell with no target is aimed at all who stand inside it.
  const rows = targets.length > 0 ? harmRows(state, targets, inside) : harmRows(state, inside, []);
  if (targets.length + rows.length === 0 && cast.declared.harm)
    rows.push({ target: NO_ONE, isAimedAt: true });
  if (outcome === 'failure') for (const row of rows) row.isAimedAt = false;
  return rows.length > 0 ? { rows, likely } : null;
}

export function hasQuestions(state: State, fact: AnyFact): boolean {
  return castsOf(fact).some((cast) => {
    const hasWorked = cast.outcome !== 'failure';
    const { mishap } = SYSTEMS[cast.declared.system].cast.result(fact);
    return mishap !== null || (hasWorked && harmQuestion(state, cast) !== null);
  });
}
