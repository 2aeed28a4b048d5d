<script lang="ts">
  import { plural } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Dialog from '../../../ui/Dialog.svelte';
  import { isAmong, wordGroups } from './words';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const { rules } = table.view;
  const { maximum, growth, slippage } = $derived(
    character.wellspring ?? { maximum: 0, growth: 0, slippage: 0 },
  );

  let wordId = $state<string | null>(null);
  let on = $state('');
</script>

<Dialog
  draft="xp {character.id}"
  title="{character.name} spends XP"
  action="Spend XP"
  submit={() => store.send('character.spendXp', { characterId: character.id, on: wordId ? '' : on, wordId })}
>
  <label class="field">
    <span>New Word ({rules.wellspring.wordXp} XP, a day’s practice and a Study test)</span>
    <select bind:value={wordId}>
      <option value={null}>None</option>
      {#each wordGroups(rules) as { title, words } (title)}
        <optgroup label={title}>
          {#each words.filter((each) => !isAmong(character.sheet.wellspring?.words ?? [], each)) as { id, name } (id)}<option
              value={id}
            >
              {name}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  {#if wordId === null}<label class="field"><span>Spent on</span><input bind:value={on} /></label>{/if}
  {#if growth > 0}
    <p class="well">
      With {plural(slippage, 'Slippage note')}, the Wellspring maximum goes from {maximum} to {maximum +
        growth}.
    </p>
  {:else}
    <p class="muted">With no Slippage note, the Wellspring does not grow.</p>
  {/if}
</Dialog>
