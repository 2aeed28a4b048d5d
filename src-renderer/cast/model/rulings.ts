/** What the Director has ruled of a spell stays on the panel when its player proposes it again. */
import { dequal } from 'dequal';
import { distinct } from '#shared/format/text';
import type { SpellDraft } from '#shared/model/systems';
import { wantsTarget } from '#shared/unnamed-target';
import { keptFields } from '#shared/spell-fields';
import type { ProposalStatus } from '#shared/views/phone';

export type Proposal = NonNullable<ProposalStatus['asked']>;

/** The proposed spell, with the Director's `ruled` value in each field that the player left blank. */
export function withRulings(
  { draft, isOpened, isRevision }: Proposal,
  ruled: SpellDraft,
  blank: SpellDraft,
  isSameSpell: boolean,
): SpellDraft {
  const proposed = structuredClone(draft);
  const followsAnother = isOpened || isRevision;
  const fields = isSameSpell || followsAnother ? keptFields(draft.system, isSameSpell) : [];
  const isLeftBlank = (field: string): boolean =>
    dequal(proposed[field as keyof SpellDraft], blank[field as keyof SpellDraft]);
  const kept = Object.entries(ruled).filter(([field]) => fields.includes(field) && isLeftBlank(field));
  const alterations = [...proposed.alterations, ...(isSameSpell ? ruled.alterations : [])];

  const merged = {
    ...proposed,
    ...Object.fromEntries(kept),
    alterations: distinct(alterations, ({ reason }) => reason),
  };
  // A player who revises an offer can see whether it is secret, so their choice stands.
  if (isSameSpell && !isRevision) merged.secret ||= ruled.secret;
  if (isSameSpell && wantsTarget(draft)) merged.targets = ruled.targets;
  return merged;
}
