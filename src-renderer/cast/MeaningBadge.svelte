<script lang="ts">
  import { namesOf } from '#shared/format';
  import { getTable } from '../client/table';
  import { initialsOf } from '../map/initials';
  import Badge from '../ui/Badge.svelte';

  let { id }: { id: string } = $props();

  const table = getTable();
  const figures = $derived(table.view.scene.markers.filter(({ kind }) => kind !== 'source'));
  const marker = $derived(figures.find((each) => each.id === id));
</script>

{#if marker}<Badge stance={marker.stance}>{initialsOf(namesOf(figures)).get(marker.name)}</Badge>{/if}
