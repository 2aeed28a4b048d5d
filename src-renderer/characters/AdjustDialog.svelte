<script lang="ts">
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { whole } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import { adjustableFigures } from './figures';

  let { character }: { character: CharacterView } = $props();

  const figures = $derived(adjustableFigures(character));

  let figure = $derived(figures[0]?.figure ?? 'thaums');
  let value = $derived(figures.find((each) => each.figure === figure)?.now ?? 0);
  let reason = $state('');
</script>

<Dialog
  draft="adjust {character.id}"
  title="Change one of {character.name}’s numbers"
  action="Change it"
  submit={() => store.send('character.adjust', { characterId: character.id, figure, value, reason })}
>
  <div class="columns">
    <label class="field">
      <span>Which</span>
      <select name="figure" bind:value={figure}>
        {#each figures as each (each.figure)}<option value={each.figure}>
            {each.label} (now {each.now})
          </option>{/each}
      </select>
    </label>
    <label class="field">
      <span>New value</span><ParsedInput name="value" bind:value format={whole()} />
    </label>
  </div>
  <label class="field"><span>Why</span><input name="reason" bind:value={reason} required /></label>
</Dialog>
