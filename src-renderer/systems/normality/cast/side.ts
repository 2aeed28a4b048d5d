import type { NormalityDraft, Side } from '#shared/model/normality';
import type { TableDice } from '../../../casting/table-dice.svelte';

export const sideOf = (draft: NormalityDraft, dice: TableDice): Side => ({
  draft,
  casting: dice.read('casting'),
  normality: dice.read('normality'),
});
