<script lang="ts">
  import type { Marker } from '#shared/views/map';
  import { getTable } from '../../../client/table';
  import SourceButtons from './SourceButtons.svelte';

  let { marker }: { marker: Marker } = $props();

  const table = getTable();
  const source = $derived(table.view.magic.wellspring.sources.find(({ id }) => id === marker.id));
</script>

{#if source}<SourceButtons {source} brief />{/if}
