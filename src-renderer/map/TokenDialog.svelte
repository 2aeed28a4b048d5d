<script lang="ts">
  import { untrack } from 'svelte';
  import type { Marker } from '#shared/views/map';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import HowMany from '../ui/HowMany.svelte';
  import { getBoard } from './board.svelte';
  import StanceChoice from './StanceChoice.svelte';

  let { marker }: { marker?: Marker } = $props();

  const table = getTable();
  const board = getBoard();

  const old = untrack(() => marker);
  const token = $state({ name: old?.name ?? '', secret: old?.secret ?? false, stance: old?.stance ?? 'foe' });
  const was = { ...token };
  let count = $state(1);
  const unplaced = $derived(
    old ? [] : table.present.filter(({ id }) => !table.view.scene.markers.some((each) => each.id === id)),
  );
</script>

<Dialog
  draft="token {old?.id}"
  title={old ? `Edit ${old.name}` : 'New token'}
  action={old ? 'Save' : 'Add token'}
  submit={() =>
    old
      ? store.send('token.edit', { tokenId: old.id, ...token, was })
      : store.send('token.add', { ...token, count, at: board.freeSpot(count) })}
>
  {#snippet children(finish)}
    <label class="field">
      <span>Name</span><input
        bind:value={token.name}
        required
        placeholder="A bandit, a door"
        autocomplete="off"
      />
    </label>
    <div class="row">
      <StanceChoice bind:stance={token.stance} />
      <span class="grow"></span>
      {#if !old}<HowMany bind:count />{/if}
    </div>
    {#if unplaced.length > 0}
      <div class="wrap">
        <span class="muted">Or place</span>
        {#each unplaced as { id, name } (id)}
          <button
            type="button"
            class="compact"
            onclick={() => finish(() => store.send('marker.move', { markerId: id, to: board.freeSpot() }))}
          >
            <span class="clip">{name}</span>
          </button>
        {/each}
      </div>
    {/if}
  {/snippet}
  {#snippet buttons()}<label class="check grow">
      <input type="checkbox" bind:checked={token.secret} />Secret
    </label>{/snippet}
</Dialog>
