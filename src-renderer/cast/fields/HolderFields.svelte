<script lang="ts">
  import type { Holder } from '#shared/model/spell';
  import { getTable } from '../../client/table';
  import Suggest from '../../ui/Suggest.svelte';
  import Row from './Row.svelte';

  let { holder = $bindable() }: { holder: Holder } = $props();

  const table = getTable();
  const list = $props.id();
</script>

<Row label="Waits">
  <select
    name="waits"
    aria-label="Where it waits"
    bind:value={() => holder.kind, (kind) => (holder = { kind, id: null, name: '' })}
  >
    <option value="reserve">Held in reserve</option>
    <option value="place">Left at a place</option>
    <option value="passed">Passed on to</option>
  </select>
  {#if holder.kind !== 'reserve'}
    <input
      name="holder"
      aria-label={holder.kind === 'place' ? 'Place' : 'Holder'}
      placeholder={holder.kind === 'place' ? table.view.scene.name : 'whom'}
      bind:value={() => holder.name, (name) => (holder = { kind: holder.kind, id: null, name })}
      {list}
      autocomplete="off"
    />
    <Suggest
      id={list}
      options={(holder.kind === 'place' ? table.view.scenes : table.present).map(({ name }) => name)}
    />
  {/if}
</Row>
