/** What can be done to a character from anywhere: their card, their sheet and the palette. */
import { harmName } from '#shared/format';
import type { CharacterView } from '#shared/views/table';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import HarmDialog from '../systems/wellspring/sheet/HarmDialog.svelte';
import XpDialog from '../systems/wellspring/sheet/XpDialog.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { prompt } from '../ui/prompt';
import AdjustDialog from './AdjustDialog.svelte';
import CharacterDialog from './CharacterDialog.svelte';

export const consecrate = ({ id: characterId, name }: CharacterView): void =>
  prompt({
    title: `${name} consecrates a focus`,
    help: 'It gives a casting die, and adds 1 to Ongoing Normality until it is cleansed.',
    label: 'Object',
    action: 'Consecrate',
    submit: (name) => store.send('focus.consecrate', { characterId, name }),
  });

export function quickActions(character: CharacterView): MenuItem[][] {
  const { id: characterId, harm, wellspring, normality, sheet } = character;
  const showSheet = (): void => void Object.assign(screen, { characterId, tab: 'characters' });
  return [
    harm.map((mark) => ({
      label: `Heal ${harmName(mark)}`,
      run: () => store.run('character.heal', { characterId, harmId: mark.id }),
    })),
    [
      ...(store.uses('wellspring')
        ? [{ label: 'Take Harm', run: () => screen.open(HarmDialog, { character }) }]
        : []),
      ...(wellspring
        ? [{ label: 'Spend XP or learn a Word', run: () => screen.open(XpDialog, { character }) }]
        : []),
      ...(normality && sheet.normality
        ? [{ label: 'Consecrate a focus', run: () => consecrate(character) }]
        : []),
      ...(wellspring || normality
        ? [{ label: 'Adjust a figure', run: () => screen.open(AdjustDialog, { character }) }]
        : []),
    ],
    [
      { label: 'Open the sheet', run: showSheet },
      { label: 'Edit', run: () => screen.open(CharacterDialog, { character }) },
    ],
  ];
}
