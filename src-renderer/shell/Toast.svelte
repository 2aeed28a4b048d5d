<script lang="ts">
  import { untrack } from 'svelte';
  import { perform } from '../client/actions';
  import { dropRefusal, notices } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  // A refusal is out of date once the Director has gone on to a dialog.
  $effect(() => {
    if (dialogs.current) untrack(dropRefusal);
  });
</script>

<div role="status" aria-label="Notice">
  {#if notices.current}<p class={['floating', { bad: notices.current.tone === 'bad' }]}>
      {notices.current.text}
      {#if notices.current.undoId && notices.current.undoId === store.snapshot?.campaign?.table.undo?.id}
        <button class="compact" onclick={() => perform('undo')}>Undo that</button>
      {/if}
    </p>{/if}
</div>

<style>
  p {
    position: fixed;
    bottom: 2.6rem;
    left: 45%;
    z-index: 40;
    width: max-content;
    max-width: min(36rem, 45vw);
    padding: 0.5rem 1rem;
    translate: -50%;
    background: var(--raised);
    pointer-events: none;
  }
  button {
    margin-left: 0.5rem;
    pointer-events: auto;
  }
  .bad {
    border-color: var(--bad);
  }
</style>
