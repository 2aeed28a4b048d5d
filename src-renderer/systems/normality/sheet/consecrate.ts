import type { CharacterView } from '#shared/views/table';
import { store } from '../../../client/store.svelte';
import { prompt } from '../../../ui/prompt';

export const consecrate = ({ id: characterId, name }: CharacterView): void =>
  prompt({
    draft: `consecrate ${characterId}`,
    title: `${name} consecrates a focus`,
    help: 'It gives a casting die, and adds 1 to Ongoing Normality until it is cleansed.',
    label: 'Object',
    action: 'Consecrate',
    submit: (name) => store.send('focus.consecrate', { characterId, name }),
  });
