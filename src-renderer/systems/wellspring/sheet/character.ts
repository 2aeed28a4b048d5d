import { capital, HARM_LEVELS, harmName, HINDERED, joined, plural } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import { Hindrance } from '#shared/model/wellspring';
import type { CharacterView } from '#shared/views/table';
import { store } from '../../../client/store.svelte';
import { dialogs } from '../../../ui/dialogs.svelte';
import type { MenuItem } from '../../../ui/Menu.svelte';
import type { SystemScreens } from '../../system';
import CardFigures from './CardFigures.svelte';
import HarmDialog from './HarmDialog.svelte';
import SheetCards from './SheetCards.svelte';
import SheetFields from './SheetFields.svelte';
import XpDialog from './XpDialog.svelte';

export const fall = ({ id }: Ref): MenuItem => ({
  label: 'Falls',
  hint: 'Becomes a Still-warm body',
  run: () => store.remove('marker.fall', { markerId: id }),
});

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
  SheetCards,
  CardFigures,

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
    trade || maximum > 0 ? null : 'Choose a Trade, or untick Wellspring caster.',

  ailments: ({ harm, wellspring }) => [
    ...HARM_LEVELS.flatMap((name, below) => {
      const count = harm.filter(({ level }) => level === below + 1).length;
      return count > 0
        ? [joined([count > 1 && `${count}`, name, name === 'Critical' ? 'Injury' : 'Harm'], ' ')]
        : [];
    }).reverse(),
    ...(wellspring?.slippage ? [plural(wellspring.slippage, 'Slippage note')] : []),
    ...(wellspring?.hindrances ?? []).map((each) => capital(HINDERED[each])),
  ],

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

  remedies: ({ id: characterId, harm }) =>
    harm.map((mark) => ({
      label: `Heal ${harmName(mark)}`,
      run: () => store.remove('character.heal', { characterId, harmId: mark.id }),
    })),

  quickActions: (character) => [
    { label: 'Take Harm', run: () => dialogs.open(HarmDialog, { character }) },
    ...(character.wellspring
      ? [{ label: 'Spend XP or learn a Word', run: () => dialogs.open(XpDialog, { character }) }]
      : []),
    ...hindering(character),
    fall(character),
  ],

  restores: ({ wellspring }) =>
    wellspring && wellspring.thaums < wellspring.maximum
      ? `${wellspring.thaums} → ${wellspring.maximum} Thaums`
      : null,
};
