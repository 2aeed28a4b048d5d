<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { perform } from '../../client/actions';
  import { getTable } from '../../client/table';

  let { casterId = '' }: { casterId?: string } = $props();

  const table = getTable();
  const { scene, stage } = $derived(table.view);
</script>

{#if stage?.id !== scene.id}
  <p class="row small normality" role="status" aria-label="Backstage">
    <EyeOff size={13} />
    <span class="grow clip"><b>Backstage.</b> It is not told.</span>
    <button
      type="button"
      class="compact"
      title="Show {scene.name} to the players"
      onclick={() => perform('showScene')}
    >
      Show the scene
    </button>
  </p>
{:else if table.isSecret(casterId)}
  <p class="row small normality" role="status" aria-label="Hidden">
    <EyeOff size={13} />
    <span class="grow clip"><b>Hidden.</b> The players are not told.</span>
  </p>
{/if}

<style>
  p {
    gap: 0.35rem;
  }
</style>
