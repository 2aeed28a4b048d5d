<script lang="ts" module>
  import { namesOf } from '#shared/format';
  import type { Marker } from '#shared/views/map';
  import { initialsOf } from './initials';

  const known = new WeakMap<Marker[], Map<string, string>>();

  function initialsOnMap(markers: Marker[]): Map<string, string> {
    const initials = known.get(markers) ?? initialsOf(namesOf(markers.filter(({ source }) => !source)));
    known.set(markers, initials);
    return initials;
  }
</script>

<script lang="ts">
  import { getTable } from '../client/table';
  import Badge from '../ui/Badge.svelte';

  /** Draws nothing unless it is the id of a character, or of a token that is here. */
  let { id, size }: { id: string | null; size?: number } = $props();

  const table = getTable();
  const name = $derived(table.figure(id)?.name);
</script>

{#if name}
  <Badge stance={table.stanceOf(id)} look={table.lookOf(id)} {size}>
    {initialsOnMap(table.view.scene.markers).get(name) ?? initialsOf([name]).get(name)}
  </Badge>
{/if}
