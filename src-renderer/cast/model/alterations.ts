/** Putting Alterations on a spell, and taking them off. */
import { alteration as text } from '#shared/format/spell';
import type { Alteration, ChosenAlteration } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';

export const keyOf = (alteration: ChosenAlteration): string => alteration.presetId ?? text(alteration);

export const isApplied = (draft: SpellDraft, wanted: ChosenAlteration): boolean =>
  draft.alterations.some((each) => keyOf(each) === keyOf(wanted));

export function toggleAlteration(draft: SpellDraft, alteration: ChosenAlteration): void {
  const others = draft.alterations.filter((each) => keyOf(each) !== keyOf(alteration));
  draft.alterations = isApplied(draft, alteration) ? others : [...others, { ...alteration }];
}

/** One that says the same as a preset follows that preset. */
export function addOneOff(draft: SpellDraft, made: Alteration, presets: ChosenAlteration[]): void {
  const chosen = presets.find((each) => text(each) === text(made)) ?? { ...made, presetId: null };
  if (!isApplied(draft, chosen)) toggleAlteration(draft, chosen);
}
