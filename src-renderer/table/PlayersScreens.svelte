<!-- The player window and the phones, always in sight. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { plural } from '#shared/format/text';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Preview from '../players/Preview.svelte';

  /** About as many as fit above the preview in a window 720 px high. */
  const MOST_FIGHTERS = 8;

  const table = getTable();

  const isCrowded = $derived((table.view.scene.fight?.order.length ?? 0) > MOST_FIGHTERS);

  const players = $derived(store.snapshot?.players);
  const phones = $derived(store.snapshot?.phones);
  const seated = $derived(
    phones?.phones.filter(({ isSeated, isConnected }) => isSeated && isConnected).length,
  );
</script>

<div>
  {#if players?.open}<Preview curtain={players.curtain} scale={players.scale} {isCrowded} />{/if}
  {#if players?.curtain}
    <button class="quiet compact fire" title="The players see nothing" onclick={() => perform('curtain')}>
      <EyeOff size={14} />Raise the curtain
    </button>
  {/if}
  {#if phones?.isShown}
    <button class="quiet compact fire" onclick={() => store.run('phones.show', { isShown: false })}>
      <Smartphone size={14} />Take the code down
    </button>
  {/if}
  <div class="row">
    <button class="quiet compact muted" onclick={() => perform('players')}>
      <Eye size={14} />Player window
    </button>
    <button
      class={['quiet compact', phones ? 'good' : 'muted']}
      aria-label={seated === undefined ? 'Invite phones' : plural(seated, 'phone')}
      title={phones ? 'Phones' : 'Invite phones'}
      onclick={() => perform('phones')}
    >
      <Smartphone size={14} />{seated ?? 'Invite'}
    </button>
  </div>
</div>

<style>
  .row {
    justify-content: space-between;
    gap: 0;
    padding: 0.15rem 0.2rem;
  }
  button.compact {
    gap: 0.25rem;
    padding-inline: 0.3rem;
  }
  .fire {
    margin-left: 0.2rem;
  }
</style>
