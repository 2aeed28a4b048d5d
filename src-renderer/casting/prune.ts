import { blankWellspring } from '#shared/drafts';
import type { Draft } from '#shared/model/spell';
import { notify } from '../client/notices.svelte';
import { store } from '../client/store.svelte';

/** The same list when nothing is dropped, so that an assignment of it is no change. */
const keeping = <T>(items: T[], test: (item: T) => boolean): T[] =>
  items.every(test) ? items : items.filter(test);

/** Drops from a draft what is gone from the campaign, and so can no longer be unticked on the panel. */
export function prune(draft: Draft): void {
  const { rules, scene, characters, waiting, active } = store.table;
  if (draft.system === 'wellspring') {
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
    return;
  }
  const caster = characters.find(({ id }) => id === draft.casterId);
  const words =
    caster?.magicWords.filter(({ id, status }) => status === 'known' && draft.wordIds.includes(id)) ?? [];
  draft.wordIds = keeping(draft.wordIds, (id) => words.some((word) => word.id === id));
  draft.supernal = keeping(draft.supernal, (name) => words.some(({ supernal }) => supernal.includes(name)));
  draft.focusIds = keeping(
    draft.focusIds,
    (id) => caster?.foci.some((focus) => focus.id === id && focus.carried) ?? false,
  );
  const spells = [...active, ...waiting];
  if (!spells.some(({ id }) => id === draft.dispelId))
    draft.dispelId = caster?.sheet.normality ? null : (spells[0]?.id ?? null);
}
