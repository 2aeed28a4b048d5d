import type { NormalityDraft, Side } from '#shared/model/spell';
import type { TableDice } from '../../../casting/table-dice.svelte';

export const sideOf = (draft: NormalityDraft, dice: TableDice, extra: number): Side => ({
  draft,
  extra,
  casting: dice.read('casting'),
  normality: dice.read('normality'),
});
