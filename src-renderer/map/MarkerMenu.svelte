<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Ref } from '#shared/model/basics';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { playersItems } from '../unmet/reveal';

  let { marker, items }: { marker: Ref; items: MenuItem[] } = $props();

  const table = getTable();

  const remove: MenuItem = {
    label: 'Remove',
    hint: 'Delete',
    run: () => store.runWithUndo('marker.remove', { markerId: marker.id }),
  };
</script>

<Menu
  class="compact icon"
  label="More for {marker.name}"
  groups={[items, playersItems(table, marker), [remove]]}
>
  <Ellipsis size={15} />
</Menu>
