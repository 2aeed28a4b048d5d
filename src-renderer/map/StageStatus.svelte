<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';

  /** `brief` leaves only the eye, when the toolbar needs the room. */
  let { brief }: { brief: boolean } = $props();

  const table = getTable();
  const { scene, stage } = $derived(table.view);
  const backstage = $derived(stage?.id !== scene.id);
  const curtain = $derived(store.snapshot?.players.curtain);
  const state = $derived(backstage ? 'Backstage' : curtain ? 'Curtain down' : 'On stage');
  const theirs = $derived(curtain ? 'a curtain' : backstage ? (stage?.name ?? 'no scene') : 'this scene');
</script>

<p
  class={['row small', { backstage }]}
  role="status"
  aria-label="On stage"
  title="{state}. The players see {theirs}"
>
  {#if backstage || curtain}<EyeOff size={13} />{:else}<Eye size={13} />{/if}
  <span class={{ unseen: brief }}>{state}</span>
  <span class="unseen">The players see {theirs}</span>
  {#if backstage && !brief}
    <button class="compact" aria-label="Show to the players" onclick={() => perform('showScene')}>
      Show
    </button>
  {/if}
</p>

<style>
  p {
    position: relative;
    flex: none;
    gap: 0.35rem;
    color: var(--muted);
    white-space: nowrap;
  }
  .backstage {
    color: var(--normality);
  }
</style>
