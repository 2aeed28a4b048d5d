/** What can be done to a magician's foci and Magic Words. */
import type { Focus, MagicWord } from '#shared/views/normality';
import type { CharacterView } from '#shared/views/table';
import { store } from '../../../client/store.svelte';
import { dialogs } from '../../../ui/dialogs.svelte';
import type { MenuItem } from '../../../ui/Menu.svelte';
import { prompt } from '../../../ui/prompt';
import MagicWordDialog from './MagicWordDialog.svelte';

const STRIKE = 'Strike it out: it was entered by mistake';

export function focusMenu(
  { id: characterId, normality }: CharacterView,
  { id: focusId, name, carried }: Focus,
): MenuItem[][] {
  const focus = { characterId, focusId };
  const cleansing = (normality?.mayCleanse ? [true, false] : []).map((passed) => ({
    label: `Cleanse: SAN roll ${passed ? 'passed' : 'failed'}`,
    run: () => store.runWithUndo('focus.cleanse', { ...focus, passed }),
  }));
  const rename = (): void =>
    prompt({
      draft: `focus-name ${focusId}`,
      title: 'Rename the focus',
      label: 'Object',
      action: 'Rename',
      value: name,
      submit: (name) => store.send('focus.revise', { ...focus, name }),
    });
  return [
    [
      {
        label: carried ? 'Leave behind' : 'Take up',
        run: () => store.run('focus.carry', { ...focus, carried: !carried }),
      },
    ],
    cleansing,
    [
      { label: 'Rename', run: rename },
      { label: STRIKE, run: () => store.runWithUndo('focus.revise', { ...focus, name: null }) },
    ],
  ];
}

export function wordMenu(character: CharacterView, word: MagicWord): MenuItem[][] {
  const which = { characterId: character.id, wordId: word.id };
  const learn = {
    label: word.status === 'studying' ? 'Epiphany' : 'Relearn',
    run: () => dialogs.open(MagicWordDialog, { character, word }),
  };
  const forget = { label: 'Forget', run: () => store.runWithUndo('word.forget', which) };
  return [
    { studying: [learn, forget], known: [forget], forgotten: [learn] }[word.status],
    [
      { label: 'Edit', run: () => dialogs.open(MagicWordDialog, { character, word, editing: true }) },
      { label: STRIKE, run: () => store.runWithUndo('word.revise', { ...which, to: null }) },
    ],
  ];
}
