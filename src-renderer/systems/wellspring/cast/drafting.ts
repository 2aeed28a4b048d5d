import { blankWellspring, usualSize } from '#shared/drafts';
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

  // Its Words are text, and its Size may be whichever is the usual one, so neither follows the rules by itself.
  follow(draft, { rules: before }, { rules }) {
    if (before === rules) return;
    const old = wordRows(before);
    const fresh = wordRows(rules);
    draft.words = draft.words.replace(/[^\s,]+/g, (said) => {
      const [was, is] = [old, fresh].map((rows) => rows.find(spelledAs(said)));
      return is ? said : (fresh.find(({ id }) => id === was?.id)?.word ?? said);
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
