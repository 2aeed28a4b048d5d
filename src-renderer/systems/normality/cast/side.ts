import type { NormalityDraft, NormalityCorrectionDraft, Side } from '#shared/model/normality';
import type { NormalityResult } from '#shared/views/normality';
import type { TableDice } from '../../../cast/model/table-dice.svelte';

export const sideOf = (draft: NormalityDraft, dice: TableDice, seal: string): Side => ({
  draft,
  casting: dice.read('casting'),
  normality: dice.read('normality'),
  seal,
});

/** Puts the side at `place` in the initiative before the one that it is tied with. */
export function winTie(corrected: NormalityCorrectionDraft, { sides }: NormalityResult, place: number): void {
  const order = sides.map(({ caster }) => caster.id);
  order.splice(place - 1, 0, ...order.splice(place, 1));
  corrected.sides.sort((a, b) => order.indexOf(a.draft.casterId) - order.indexOf(b.draft.casterId));
}
