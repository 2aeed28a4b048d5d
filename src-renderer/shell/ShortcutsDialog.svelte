<script lang="ts">
  import { ACTIONS } from '#shared/actions';
  import { actionItems } from '../client/actions';
  import Dialog from '../ui/Dialog.svelte';

  const LOCAL = [
    { label: 'Take the suggested Word', hint: 'Enter' },
    { label: 'Leave a field on the cast panel', hint: 'Esc' },
    { label: 'Move a marker, or pan the map', hint: 'Arrows' },
    { label: 'Move a marker by a foot', hint: 'Shift+Arrows' },
    { label: 'Remove a marker', hint: 'Delete' },
    { label: 'Aim at a marker', hint: 'Shift+Enter' },
    { label: 'Move someone in the order of turns', hint: '← →' },
    { label: 'Zoom the map', hint: '+ −' },
  ];
</script>

<Dialog title="Keyboard shortcuts" width={46}>
  <p class="muted">Single keys work outside text fields. Every other action is in Find anything.</p>
  <ul>
    {#each [...actionItems(ACTIONS.map(({ id }) => id)), ...LOCAL] as { label, hint } (label)}
      {#if hint}<li class="row"><span class="grow">{label}</span><kbd>{hint}</kbd></li>{/if}
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    columns: 2;
    column-gap: 2.5rem;
  }
  li {
    padding: 0.15rem 0;
    break-inside: avoid;
  }
</style>
