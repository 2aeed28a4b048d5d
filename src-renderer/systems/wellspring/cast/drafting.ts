import { blankWellspring, usualSize } from '#shared/blanks';
import type { WellspringDraft, WellspringRules, WordRow } from '#shared/model/wellspring';
import { spelledAs } from '#shared/words';
import type { CastSystem } from '../../../cast/model/system';
import { ask } from '../../../client/store.svelte';

const wordRows = ({ acts, materials, forms }: WellspringRules): WordRow[] => [
  ...acts,
  ...materials,
  ...forms,
];

export const drafting: CastSystem<'wellspring'>['drafting'] = {
  practises: ({ wellspring }) => wellspring !== null,
  offers: (caster) => drafting.practises(caster),
  blank: ({ id }, { rules }) => blankWellspring(rules, id),

  // A draft's Words are text, and an unset Size means the usual one. Neither may change its meaning when the rules are edited.
  follow(draft, { rules: before }, { rules }) {
    if (before === rules) return;
    const old = wordRows(before);
    const fresh = wordRows(rules);
    draft.words = draft.words.replace(/[^\s,]+/g, (said) => {
      if (fresh.some(spelledAs(said))) return said;
      const meantId = old.find(spelledAs(said))?.id;
      return fresh.find(({ id }) => id === meantId)?.word ?? said;
    });
    const size = usualSize(before);
    if (draft.words && size && usualSize(rules)?.id !== size.id) draft.sizeId ??= size.id;
  },

  onAim(draft) {
    draft.feet = null;
  },
};

export async function rollMissing(draft: WellspringDraft): Promise<void> {
  const { words: text, omitted } = draft;
  const filled = await ask('words.fill', { text, omitted });
  if (filled !== null && draft.words === text) draft.words = filled;
}
