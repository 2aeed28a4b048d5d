<script lang="ts">
  import { untrack } from 'svelte';
  import { list, moment } from '#shared/format';
  import type { Due } from '#shared/views/table';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { untouched } from '../ui/focus';
  import Suggest from '../ui/Suggest.svelte';

  interface Props {
    firing: Due['firings'][number];
    others: Due['firings'];
    onclose: () => void;
  }

  let { firing, others, onclose }: Props = $props();

  const table = getTable();

  const record = $state(
    untrack(() => ({ spellId: firing.id, by: firing.by, what: firing.effect, reveal: false })),
  );
</script>

<Dialog
  draft="firing {firing.id}"
  title="{firing.name} fires"
  action="Record it"
  {onclose}
  submit={() => store.send('spell.record', record)}
>
  <p class="fire">{moment(firing.clock)}. Laid by {firing.maker.name}.</p>
  {#if others.length > 0}<p>Also fired, and next to record: {list(others.map(({ name }) => name))}.</p>{/if}
  <label class="field">
    <span>Who set it off</span><input
      bind:value={record.by}
      {@attach record.by === firing.by && untouched}
      list="culprits"
      autocomplete="off"
    />
  </label>
  <Suggest
    id="culprits"
    options={[...table.present, ...table.view.scene.markers.filter(({ kind }) => kind === 'token')].map(
      ({ name }) => name,
    )}
  />
  <label class="field">
    <span>What happened</span><textarea bind:value={record.what} rows="2"></textarea>
  </label>
  {#if firing.secret}
    <div>
      <label class="check">
        <input type="checkbox" bind:checked={record.reveal} />Show the players its name and effect
      </label>
      <p class="muted small">Not its maker, conditions or history. A secret maker stays secret.</p>
    </div>
  {/if}
  {#snippet buttons()}
    <button type="button" title="Undo: {table.view.undo?.label}" onclick={() => perform('undo')}>
      Undo
    </button>
    <button type="button" onclick={onclose}>Later</button>
  {/snippet}
</Dialog>
