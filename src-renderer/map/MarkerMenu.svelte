<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Ref } from '#shared/model/basics';
  import { store } from '../client/store.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';

  let { marker, items }: { marker: Ref; items: MenuItem[] } = $props();

  const remove: MenuItem = {
    label: 'Remove',
    hint: 'Delete',
    run: () => store.runWithUndo('marker.remove', { markerId: marker.id }),
  };
</script>

<Menu class="compact icon" label="More for {marker.name}" groups={[items, [remove]]}>
  <Ellipsis size={15} />
</Menu>
