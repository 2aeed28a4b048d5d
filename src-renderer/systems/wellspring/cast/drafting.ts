import { blankWellspring } from '#shared/drafts';
import { keeping, type Drafting } from '../../../casting/drafting';
import { notify } from '../../../client/notices.svelte';

export const drafting: Drafting<'wellspring'>['drafting'] = {
  practises: ({ wellspring }) => wellspring !== null,
  offers: (caster) => drafting.practises(caster),
  blank: ({ id }, { rules }) => blankWellspring(rules, id),

  prune(draft, { rules, scene }) {
    const usual = blankWellspring(rules, draft.casterId);
    for (const [key, rows] of [
      ['size', rules.sizes],
      ['position', rules.positions],
    ] as const) {
      if (rows.some(({ name }) => name === draft[key])) continue;
      if (draft.words)
        notify(
          `${draft[key]} is no longer in the rules, so ${draft.words.trim()} now has ${usual[key]}.`,
          'bad',
        );
      draft[key] = usual[key];
    }
    if (typeof draft.draws === 'string') return;
    draft.draws = keeping(draft.draws, ({ sourceId }) => scene.sources.some(({ id }) => id === sourceId));
  },

  onAim(draft) {
    draft.feet = null;
  },
};
