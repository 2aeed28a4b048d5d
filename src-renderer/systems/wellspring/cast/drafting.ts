import { blankWellspring } from '#shared/drafts';
import type { WellspringDraft } from '#shared/model/wellspring';
import { keeping, type Drafting } from '../../../casting/drafting';
import { ask } from '../../../client/store.svelte';

export const drafting: Drafting<'wellspring'>['drafting'] = {
  practises: ({ wellspring }) => wellspring !== null,
  offers: (caster) => drafting.practises(caster),
  blank: ({ id }, { rules }) => blankWellspring(rules, id),

  prune(draft, { magic }) {
    const isHere = ({ sourceId }: { sourceId: string }): boolean =>
      magic.wellspring.sources.some(({ id }) => id === sourceId);
    draft.distances = keeping(draft.distances, isHere);
    if (typeof draft.draws !== 'string') draft.draws = keeping(draft.draws, isHere);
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

/** The usual row is kept as `null`, so that the spell follows if another becomes the usual one. */
export const unlessUsual = (id: string | undefined, usual?: { id: string }): string | null =>
  id === usual?.id ? null : (id ?? null);
