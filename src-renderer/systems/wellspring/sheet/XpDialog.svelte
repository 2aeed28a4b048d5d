<script lang="ts">
  import { untrack } from 'svelte';
  import { joined, plural, signed } from '#shared/format/text';
  import { refuse, type Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Dialog from '../../../ui/Dialog.svelte';
  import { optional, whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import { isAmong, wordGroups } from './words';

  /** `first` is the Word that it opens on. */
  let { character, first = null }: { character: CharacterView; first?: string | null } = $props();

  const table = getTable();
  const { rules } = table.view;
  const { maximum, growth, slippage } = $derived(
    character.wellspring ?? { maximum: 0, growth: 0, slippage: 0 },
  );

  let wordId = $state(untrack(() => first));
  let on = $state('');
  let xp = $derived<number | null>(wordId ? rules.wellspring.wordXp : null);
  const left = $derived(character.xp - (xp ?? 0));

  const submit = (): Promise<Result<unknown>> =>
    store.send('character.spendXp', {
      characterId: character.id,
      on: wordId ? '' : on,
      wordId,
      xp: xp ?? refuse('Say how much XP is spent.'),
    });
</script>

<Dialog draft="xp {character.id} {first}" title="{character.name} spends XP" action="Spend XP" {submit}>
  {#if character.wellspring}<label class="field">
      <span>New Word ({rules.wellspring.wordXp} XP, a day’s practice and a Study test)</span>
      <select name="word" bind:value={wordId}>
        <option value={null}>None</option>
        {#each wordGroups(rules) as { title, words } (title)}
          <optgroup label={title}>
            {#each words.filter((each) => !isAmong(character.sheet.wellspring?.words ?? [], each)) as { id, name, meaning } (id)}<option
                value={id}
              >
                {joined([name, meaning], ': ')}
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>{/if}
  {#if wordId === null}<label class="field">
      <span>Spent on</span><input name="spent-on" bind:value={on} />
    </label>{/if}
  <label class="field">
    <span>XP</span><ParsedInput name="xp" bind:value={xp} format={optional(whole())} inputmode="numeric" />
  </label>
  {#if left < 0 && xp}
    <p class="fire" role="status">
      {character.name} has only {Math.max(0, character.xp)} XP. You may allow it, and the balance goes to {signed(
        left,
      )}.
    </p>
  {:else}
    <p class="muted">{character.name} has {character.xp} XP{xp ? `, and will have ${left}` : ''}.</p>
  {/if}
  {#if growth > 0}
    <p class="well">
      With {plural(slippage, 'Slippage note')}, the Wellspring maximum goes from {maximum} to {maximum +
        growth}.
    </p>
  {:else if character.wellspring}
    <p class="muted">With no Slippage note, the Wellspring does not grow.</p>
  {/if}
</Dialog>
