import { HINDERED } from '#shared/format/spell';
import { Hindrance } from '#shared/model/wellspring';
import type { CharacterView } from '#shared/views/table';
import { store } from '../../../client/store.svelte';
import { dialogs } from '../../../ui/dialogs.svelte';
import type { MenuItem } from '../../../ui/Menu.svelte';
import type { SystemScreens } from '../../system';
import AwardDialog from './AwardDialog.svelte';
import SheetFields from './SheetFields.svelte';
import CastTest from './CastTest.svelte';
import Traits from './Traits.svelte';
import Vitals from './Vitals.svelte';
import WordChart from './WordChart.svelte';
import XpButtons from './XpButtons.svelte';
import XpDialog from './XpDialog.svelte';

const hindering = ({ id: characterId, wellspring }: CharacterView): MenuItem[] =>
  (wellspring ? Hindrance.options : []).map((hindrance) => {
    const on = !wellspring?.hindrances.includes(hindrance);
    return {
      label: `${on ? 'Is' : 'Is no longer'} ${HINDERED[hindrance]}`,
      run: () => store.run('character.hinder', { characterId, hindrance, on }),
    };
  });

export const character: SystemScreens<'wellspring'>['character'] = {
  title: 'Wellspring caster',
  SheetFields,
  page: { Traits, Buttons: XpButtons, Vitals, Test: CastTest, Lore: WordChart },

  growthDue: ({ wellspring }) =>
    wellspring?.growth
      ? `Growth due: spending XP raises the Wellspring to ${wellspring.maximum + wellspring.growth}`
      : null,

  blankSheet: ({ wellspring: { cast, reason } }) => ({
    trade: null,
    maximum: 0,
    cast,
    reason,
    knowledge: false,
    words: [],
  }),

  startOf: ({ wellspring }) => ({
    thaums: wellspring && wellspring.thaums < wellspring.maximum ? wellspring.thaums : null,
  }),

  problem: ({ trade, maximum }) =>
    trade || maximum > 0
      ? null
      : 'Choose a Trade, type the Wellspring’s Thaums, or untick Wellspring caster.',

  figures: ({ wellspring, sheet }) =>
    wellspring
      ? [
          ['thaums', 'Thaums', wellspring.thaums],
          ['maximum', 'Wellspring maximum', wellspring.maximum],
          ['cast', 'Cast', sheet.wellspring?.cast],
          ['reason', 'Reason', sheet.wellspring?.reason],
          ['slippage', 'Slippage notes', wellspring.slippage],
        ]
      : [],

  quickActions: (character) => [
    ...(character.wellspring
      ? [{ label: 'Spend XP or learn a Word', run: () => dialogs.open(XpDialog, { character }) }]
      : []),
    ...(character.sheet.npc
      ? []
      : [{ label: 'Award XP', run: () => dialogs.open(AwardDialog, { character }) }]),
    ...hindering(character),
  ],

  restores: ({ wellspring }) =>
    wellspring && wellspring.thaums < wellspring.maximum
      ? `${wellspring.thaums} → ${wellspring.maximum} Thaums`
      : null,
};
