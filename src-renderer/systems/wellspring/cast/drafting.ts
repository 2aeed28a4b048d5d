import { blankWellspring } from '#shared/drafts';
import { keeping, type Drafting } from '../../../casting/drafting';

export const drafting: Drafting<'wellspring'>['drafting'] = {
  practises: ({ wellspring }) => wellspring !== null,
  offers: (caster) => drafting.practises(caster),
  blank: ({ id }, { rules }) => blankWellspring(rules, id),

  prune(draft, { magic }) {
    if (typeof draft.draws === 'string') return;
    draft.draws = keeping(draft.draws, ({ sourceId }) =>
      magic.wellspring.sources.some(({ id }) => id === sourceId),
    );
  },

  onAim(draft) {
    draft.feet = null;
  },
};
