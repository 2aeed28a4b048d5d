<script lang="ts">
  import { onMount } from 'svelte';
  import type { Output } from '#shared/contract';
  import { call, connection, listen } from '../client/bridge.svelte';
  import { applyAppearance } from '../ui/appearance';
  import Display from './Display.svelte';
  import { STAGE_REMS } from './size';

  let shown = $state.raw<Output<'players.view'> | null>(null);
  let width = $state(0);
  let height = $state(0);
  let asked = 0;

  async function refresh(): Promise<void> {
    const turn = ++asked;
    const result = await call('players.view', {});
    if (!result.ok || turn !== asked) return;
    shown = result.value;
    applyAppearance(shown.preferences);
  }

  onMount(() => {
    listen(refresh);
    void refresh();
  });

  // The text grows with the window, so that it is as large as the screen can bear.
  const rem = $derived(Math.min(width / STAGE_REMS.width, height / STAGE_REMS.height) * (shown?.scale ?? 1));
  $effect.pre(() => void (document.documentElement.style.fontSize = `${rem}px`));
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

{#if connection.state !== 'up'}<p class="bad" role="alert">Out of touch with Grimoire</p>{/if}
<main>
  {#if shown}<Display {shown} {rem} />{/if}
</main>

<style>
  main {
    flex: 1;
    min-height: 0;
  }
  p {
    text-align: center;
  }
</style>
