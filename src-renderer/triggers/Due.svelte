<script lang="ts">
  import { duration, list, moment } from '#shared/format';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import SanDialog from '../systems/normality/SanDialog.svelte';
  import Banner from '../ui/Banner.svelte';
  import FiringDialog from './FiringDialog.svelte';

  const { firings, sanRolls, pause } = $derived(store.table.due);
  const dueIds = $derived([...firings, ...sanRolls].map(({ id }) => id).join());

  // What is put off comes back as a dialog whenever something else falls due.
  let putOff = $derived.by(() => {
    void dueIds;
    return false;
  });
  const asking = $derived(!putOff && !screen.dialog);
  const resume = (how: 'goOn' | 'stop' | 'stopRested'): Promise<boolean> =>
    store.run('clock.resume', { how });
</script>

{#if dueIds && putOff}
  <Banner
    tone="fire"
    text="Waiting for your word: {list([
      ...firings.map(({ name }) => `${name} fired`),
      ...sanRolls.map(({ character }) => `${character.name} owes a SAN roll`),
    ])}."
  >
    <button class="primary" onclick={() => (putOff = false)}>Settle it</button>
  </Banner>
{/if}
{#each asking ? firings.slice(0, 1) : [] as firing (firing.id)}
  <FiringDialog {firing} others={firings.slice(1)} onclose={() => (putOff = true)} />
{/each}
{#each asking && firings.length === 0 ? sanRolls.slice(0, 1) : [] as roll (roll.id)}
  <SanDialog {roll} onclose={() => (putOff = true)} />
{/each}

{#if pause}
  {const sleeping = $derived(pause.sleepers.length > 0)}
  <Banner
    tone="fire"
    text="A firing stopped the clock at {moment(store.table.clock)}, with {duration(pause.left)}{sleeping
      ? ' of sleep'
      : ''} to go."
  >
    <button class="primary" onclick={() => resume('goOn')}>{sleeping ? 'Sleep on' : 'Go on'}</button>
    {#if sleeping && store.uses('wellspring')}<button onclick={() => resume('stopRested')}>
        Wake, rested
      </button>{/if}
    <button onclick={() => resume('stop')}>{sleeping ? 'Wake, not rested' : 'Stay here'}</button>
  </Banner>
{/if}
