<script lang="ts">
  import type { SourceView } from '#shared/views/wellspring';
  import { store } from '../../../client/store.svelte';
  import MarkerMenu from '../../../map/MarkerMenu.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import SourceDialog from './SourceDialog.svelte';

  /** `brief` puts the rarer ones in a menu, for the map's toolbar. */
  let { source, brief = false }: { source: SourceView; brief?: boolean } = $props();
  const { id: sourceId, left, full, out } = $derived(source);

  const edit = (): void => dialogs.open(SourceDialog, { source });
</script>

<button class="compact" disabled={left === full} onclick={() => store.run('source.stoke', { sourceId })}>
  Stoke
</button>
<button class="compact" onclick={() => store.run('source.light', { sourceId, lit: out })}>
  {out ? 'Relight' : 'Put out'}
</button>
{#if !brief}<button class="compact" onclick={edit}>Edit</button>{/if}
<MarkerMenu marker={source} items={brief ? [{ label: 'Edit', run: edit }] : []} />
