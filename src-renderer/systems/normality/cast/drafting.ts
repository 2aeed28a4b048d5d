import { blankCountermagic, blankNormality } from '#shared/blanks';
import type { NormalityDraft } from '#shared/model/normality';
import type { CharacterView, TableView } from '#shared/views/table';
import { Spell } from '../../../cast/model/spell.svelte';
import { keeping, type CastSystem, type Panel } from '../../../cast/model/system';

export const drafting: CastSystem<'normality'>['drafting'] = {
  practises: ({ sheet }) => sheet.normality !== null,
  // Anyone may cast countermagic, once there is a spell to dispel.
  offers: (caster, { waiting, active }) => drafting.practises(caster) || waiting.length + active.length > 0,
  blank: ({ id, sheet }) => blankNormality(id, sheet.normality?.beliefs[0], sheet.npc),

  prune(draft, { characters }) {
    const caster = characters.find(({ id }) => id === draft.casterId);
    const words =
      caster?.normality?.magicWords.filter(
        ({ id, status }) => status === 'known' && draft.wordIds.includes(id),
      ) ?? [];
    draft.wordIds = keeping(draft.wordIds, (id) => words.some((word) => word.id === id));
    draft.supernal &&= keeping(draft.supernal, (name) =>
      words.some(({ supernal }) => supernal.includes(name)),
    );
    draft.focusIds = keeping(
      draft.focusIds,
      (id) => caster?.normality?.foci.some((focus) => focus.id === id && focus.carried) ?? false,
    );
  },

  // A belief that is reworded on the sheet is reworded here, or the cast would put the old one back.
  follow(draft, viewBefore, view) {
    const beliefsIn = ({ characters }: TableView): string[] =>
      characters.find(({ id }) => id === draft.casterId)?.sheet.normality?.beliefs ?? [];
    const before = beliefsIn(viewBefore);
    const now = beliefsIn(view);
    const place = before.length === 0 && draft.belief === '' ? 0 : before.indexOf(draft.belief);
    if (place >= 0 && !now.includes(draft.belief)) draft.belief = now[place] ?? now[0] ?? '';
  },

  onDelay(draft) {
    draft.dispelId = null;
  },
};

/** Puts countermagic against a spell on the panel. */
export function dispel(panel: Panel, spellId: string): void {
  if (panel.caster) panel.put(new Spell(blankCountermagic(panel.caster.id, spellId, panel.caster.sheet.npc)));
}

/** Someone who is no magician can cast only countermagic. */
export const isCountermagic = ({ dispelId }: NormalityDraft, { sheet }: CharacterView): boolean =>
  dispelId !== null || !sheet.normality;
