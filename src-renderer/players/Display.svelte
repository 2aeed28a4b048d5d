<script lang="ts">
  import type { Output } from '#shared/contract';
  import JoinCode from '../ui/JoinCode.svelte';
  import Stage from './Stage.svelte';

  /** All that the players' screen shows. The window and the Director's preview both draw this, so they cannot differ. */
  let { shown, rem }: { shown: Output<'players.view'>; rem: number } = $props();
</script>

{#if shown.invitation}
  <div class="invitation"><JoinCode invitation={shown.invitation} /></div>
{:else}
  <Stage view={shown.view} {rem} />
{/if}

<style>
  .invitation {
    display: grid;
    place-items: center;
    height: 100%;
    background: var(--ground);
    font-size: 1.5rem;
  }
</style>
