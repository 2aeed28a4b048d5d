<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';

  const table = getTable();
  const { scene, stage } = $derived(table.view);
  const backstage = $derived(stage?.id !== scene.id);
  const curtain = $derived(store.snapshot?.players.curtain);
  const theirs = $derived(curtain ? 'a curtain' : backstage ? (stage?.name ?? 'no scene') : 'this scene');
</script>

<p class={['row small', { backstage }]} role="status" aria-label="On stage">
  {#if backstage}<EyeOff size={13} /><b>Backstage.</b>{:else}<Eye size={13} />{/if}
  <span class="clip">The players see {theirs}</span>
  {#if backstage}
    <button class="compact" onclick={() => perform('showScene')}>Show to the players</button>
  {/if}
</p>

<style>
  p {
    width: fit-content;
    max-width: 100%;
    gap: 0.35rem;
    padding: 0.1rem 0.4rem;
    border-radius: var(--radius);
    color: var(--muted);
    background: color-mix(in srgb, var(--ground) 88%, transparent);
    white-space: nowrap;
  }
  .backstage {
    color: var(--normality);
  }
</style>
