<script lang="ts">
  import type { Snippet } from 'svelte';
  import { thaums } from '#shared/format/text';
  import type { Marker } from '#shared/views/map';
  import { perform } from '../client/actions';
  import { getTable } from '../client/table';
  import { getBoard } from './board.svelte';
  import StageStatus from './StageStatus.svelte';
  import Unplaced from './Unplaced.svelte';

  const HINTS = {
    ruler: 'Drag to measure.',
    scale: 'Drag along something whose length you know.',
    pick: 'Click the point that the condition watches.',
  };

  interface Props {
    listing: boolean;
    casterId: string | null;
    /** What can be done with the selected marker. */
    buttons: Snippet<[Marker]>;
  }

  let { listing, casterId, buttons }: Props = $props();

  const table = getTable();
  const board = getBoard();

  const { markers, image } = $derived(table.view.scene);
  const selected = $derived(markers.find(({ id }) => id === board.selectedId));
  const missing = $derived(image?.file === board.missingImage ? image : null);
</script>

<StageStatus brief={!listing && !!(board.tool ?? selected ?? missing ?? board.legend)} />
{#if listing}
  <span class="status"></span>
{:else if board.tool}
  <p class="row status small">
    <span class="clip">{HINTS[board.tool.kind]}</span>
    <button class="compact" onclick={() => board.use(null)}>Done</button>
  </p>
{:else if selected}
  <div class="row status" role="group" aria-label="Selected marker">
    <b class="clip" title={selected.name}>{selected.name}</b>
    {@render buttons(selected)}
  </div>
{:else if missing}
  <p class="row status small bad" role="alert">
    <span class="clip" title="It is not in the campaign’s assets folder. Markers and distances still work.">
      The picture {missing.name} is missing.
    </span>
    <button class="compact" onclick={() => perform('chooseMap')}>Choose it again</button>
  </p>
{:else if board.legend}
  <p class="row status small" role="status" aria-label="In reach">
    <span class="clip muted">
      <b class="fire">{thaums(board.legend.here)}</b> in reach, {board.legend.best} where brightest
    </span>
  </p>
{:else}
  <div class="row status"><Unplaced {casterId} /></div>
{/if}

<style>
  .status {
    flex: 1 1 auto;
    justify-content: flex-end;
    gap: 0.3rem;
    min-width: 0;
    margin-inline: 0.4rem;
    white-space: nowrap;
  }
  [role='group'] > b {
    min-width: 2rem;
    max-width: 7.5rem;
    margin-right: 0.2rem;
  }
</style>
