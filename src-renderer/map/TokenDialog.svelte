<script lang="ts">
  import { untrack } from 'svelte';
  import type { TokenView } from '#shared/views/map';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import PrepField from '../notes/PrepField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { optional, whole } from '../ui/formats';
  import HowMany from '../ui/HowMany.svelte';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import { getBoard } from './board.svelte';
  import StanceChoice from './StanceChoice.svelte';

  let { token: edited }: { token?: TokenView } = $props();

  const table = getTable();
  const board = getBoard();

  const old = untrack(() => edited);
  const { name = '', secret = false, stance = 'foe', limit = null, notes = '', cold = false } = old ?? {};
  const token = $state({ name, secret, stance, limit, notes, cold });
  const was = $state({ name, secret, stance, limit, notes, cold });
  const present = $derived(table.view.scene.tokens.find(({ id }) => id === old?.id)?.notes ?? was.notes);
  let count = $state(1);
  const unplaced = $derived(
    old ? [] : table.present.filter(({ id }) => !table.view.scene.markers.some((each) => each.id === id)),
  );
</script>

<Dialog
  draft="token {old?.id}"
  title={old ? `Edit ${old.name}` : 'New token'}
  width={34}
  action={old ? 'Save' : 'Add token'}
  submit={() =>
    old
      ? store.send('token.edit', { tokenId: old.id, ...token, was })
      : store.send('token.add', { ...token, count, at: board.freeSpot(count) })}
>
  {#snippet children(finish)}
    <label class="field">
      <span>Name</span><input
        name="name"
        bind:value={token.name}
        required
        placeholder="A bandit, a door"
        autocomplete="off"
      />
    </label>
    <div class="row">
      <StanceChoice bind:stance={token.stance} canBeThing />
      <span class="grow"></span>
      {#if !old}<HowMany bind:count />{/if}
    </div>
    <label class="field">
      <span>Harm that it can take</span>
      <ParsedInput
        name="limit"
        bind:value={token.limit}
        format={optional(whole(1))}
        placeholder="no limit"
        inputmode="numeric"
      />
    </label>
    {#if table.uses('wellspring')}
      <label class="check">
        <input name="cold" type="checkbox" bind:checked={token.cold} />Leaves no warm body when it falls, as a
        skeleton
      </label>
    {/if}
    <PrepField label="Your prep" rows={2} bind:notes={token.notes} bind:was={was.notes} {present} />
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
      <input name="secret" type="checkbox" bind:checked={token.secret} />Secret
    </label>{/snippet}
</Dialog>
