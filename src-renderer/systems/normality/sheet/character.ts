import { namesOf } from '#shared/format/text';
import type { SystemScreens } from '../../system';
import { consecrate } from './consecrate';
import Lore from './Lore.svelte';
import SheetFields from './SheetFields.svelte';
import Traits from './Traits.svelte';
import Vitals from './Vitals.svelte';

export const character: SystemScreens<'normality'>['character'] = {
  title: 'Normality magician',
  SheetFields,
  page: { Traits, Buttons: null, Vitals, Test: null, Lore },
  growthDue: () => null,
  blankSheet: () => ({ san: 10, beliefs: [] }),
  startOf: ({ normality }) => ({
    foci: namesOf(normality?.foci ?? []),
    magicWords: (normality?.magicWords ?? [])
      .filter(({ status }) => status === 'known')
      .map(({ name, supernal, definition }) => ({ name, supernal, definition })),
    lingering: normality?.lingering ?? 0,
  }),
  problem: () => null,
  figures: ({ normality }) => [
    ['lingering', 'Lingering Normality', normality?.lingering],
    ['san', 'Total SAN', normality?.san],
  ],
  quickActions: (character) =>
    character.normality && character.sheet.normality
      ? [{ label: 'Consecrate a focus', run: () => consecrate(character) }]
      : [],
  restores: null,
};
