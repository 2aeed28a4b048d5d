<script lang="ts">
  import { list } from '#shared/format/text';
  import { store } from '../../client/store.svelte';
  import { getTable } from '../../client/table';
  import Dialog from '../../ui/Dialog.svelte';

  let { id: rollId, onclose }: { id: string; onclose: () => void } = $props();

  const table = getTable();
  const rolls = $derived(table.view.magic.normality.sanRolls.filter(({ id }) => id === rollId));
  const resolve = (forgottenId: string | null): Promise<boolean> =>
    store.run('san.resolve', { rollId, forgottenId });
</script>

{#each rolls as roll (roll.id)}
  <Dialog title="{roll.character.name} must roll SAN" {onclose}>
    <p>
      They used {list(roll.words.map(({ name }) => name))} with Ongoing Normality above total SAN. Roll at the table:
      on a failure, one Word is forgotten.
    </p>
    {#snippet buttons()}
      <button type="button" onclick={onclose}>Later</button>
      {#each roll.words as { id, name } (id)}<button type="button" onclick={() => resolve(id)}>
          Failed: forget {name}
        </button>{/each}
      <button type="button" onclick={() => resolve(null)}>Passed</button>
    {/snippet}
  </Dialog>
{/each}
