<script lang="ts">
  import { plural } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Dialog from '../../../ui/Dialog.svelte';
  import { wordGroups } from './words';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const { rules } = table.view;
  const maximum = $derived(character.wellspring?.maximum ?? 0);

  let word = $state<string | null>(null);
  let on = $state('');
</script>

<Dialog
  title="{character.name} spends XP"
  action="Spend XP"
  submit={() => store.send('character.spendXp', { characterId: character.id, on: word ? '' : on, word })}
>
  <label class="field">
    <span>New Word ({rules.wellspring.wordXp} XP, a day’s practice and a Study test)</span>
    <select bind:value={word}>
      <option value={null}>None</option>
      {#each wordGroups(rules) as { title, words } (title)}
        <optgroup label={title}>
          {#each words.filter((each) => !character.sheet.wellspring?.words.includes(each)) as each (each)}<option
              value={each}
            >
              {each}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  {#if word === null}<label class="field"><span>Spent on</span><input bind:value={on} /></label>{/if}
  {#if character.growth > 0}
    <p class="well">
      With {plural(character.slippage, 'Slippage note')}, the Wellspring maximum goes from {maximum} to {maximum +
        character.growth}.
    </p>
  {:else}
    <p class="muted">With no Slippage note, the Wellspring does not grow.</p>
  {/if}
</Dialog>
