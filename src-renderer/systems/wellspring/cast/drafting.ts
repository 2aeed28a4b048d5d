import { blankWellspring } from '#shared/drafts';
import { keeping, type Drafting } from '../../../casting/drafting';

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
