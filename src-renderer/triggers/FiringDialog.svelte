<script lang="ts">
  import { untrack } from 'svelte';
  import { list, moment } from '#shared/format';
  import type { Result } from '#shared/result';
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

  const record = $state(untrack(() => ({ spellId: firing.id, by: firing.by, what: firing.effect })));

  const send = (reveal: boolean): Promise<Result<unknown>> =>
    store.send('spell.record', { ...record, reveal });

  let keepSecret = $state<HTMLButtonElement>();

  /** Enter chooses neither, and goes to the answer that gives nothing away. */
  async function askWhich(): Promise<Result<unknown>> {
    keepSecret?.focus();
    return { ok: false, reason: 'Choose Tell or Keep secret.' };
  }
</script>

<Dialog
  draft="firing {firing.id}"
  title="{firing.name} fires"
  action={firing.secret ? undefined : 'Record it'}
  {onclose}
  submit={() => (firing.secret ? askWhich() : send(false))}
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
    <p class="muted small">
      The players have not been told that it fired. <b>Tell</b> gives them its name, its Effect and what you write
      here.
    </p>
  {/if}
  {#snippet buttons(finish)}
    <button type="button" title="Undo: {table.view.undo?.label}" onclick={() => perform('undo')}>
      Undo
    </button>
    <button type="button" onclick={onclose}>Later</button>
    {#if firing.secret}
      <button type="button" bind:this={keepSecret} onclick={() => finish(() => send(false))}>
        Keep secret
      </button>
      <button type="button" class="primary" onclick={() => finish(() => send(true))}>Tell</button>
    {/if}
  {/snippet}
</Dialog>
