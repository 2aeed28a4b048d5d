<script lang="ts">
  import type { SourceView } from '#shared/views/wellspring';
  import { store } from '../../../client/store.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import SourceDialog from './SourceDialog.svelte';

  let { source }: { source: SourceView } = $props();
  const { id: sourceId, left, full, out } = $derived(source);
</script>

<button class="compact" disabled={left === full} onclick={() => store.run('source.stoke', { sourceId })}>
  Stoke
</button>
<button class="compact" onclick={() => store.run('source.light', { sourceId, lit: out })}>
  {out ? 'Relight' : 'Put out'}
</button>
<button class="compact" onclick={() => dialogs.open(SourceDialog, { source })}>Edit</button>
<button class="compact" onclick={() => store.runWithUndo('marker.remove', { markerId: sourceId })}>
  Remove
</button>
