<script lang="ts">
  import { list } from '#shared/format/text';
  import { duration } from '#shared/format/time';
  import { getCasting } from '../cast/model/casting.svelte';
  import { newsOf } from '../cast/model/results';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import SleepOnDialog from '../clock/SleepOnDialog.svelte';
  import { ALL_SYSTEMS, systemsInUse } from '../systems';
  import Banner from '../ui/Banner.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  let { isPanelHidden }: { isPanelHidden: boolean } = $props();

  const table = getTable();
  const { agenda } = getCasting();
  const results = $derived(agenda.waiting.filter((each) => each.kind === 'firing' || each.result.isOpen));

  const { offers, pause } = $derived(table.view.due);
  const owed = $derived(
    ALL_SYSTEMS.flatMap(
      ({ due }) => due?.list(table.view).map((each) => ({ ...each, Dialog: due.Dialog })) ?? [],
    ),
  );
  const dueIds = $derived(owed.map(({ id }) => id).join());

  // A question that was put off opens again as a dialog whenever another falls due.
  let putOff = $derived.by(() => {
    void dueIds;
    return false;
  });
  const asking = $derived(!putOff && !dialogs.current);
  const rests = $derived(systemsInUse(table).some(({ character }) => character.restores));
  const resume = (how: 'goOn' | 'stop' | 'stopRested'): Promise<boolean> =>
    store.run('clock.resume', { how });

  function goOn(): void {
    if (table.view.scene.fight && pause?.sleepers.length) dialogs.open(SleepOnDialog, {});
    else void resume('goOn');
  }
</script>

{#if isPanelHidden && results.length > 0}
  <Banner tone="fire" text="Waiting for your word: {list(results.map(newsOf))}.">
    <button class="primary" onclick={() => perform('result')}>Open the result</button>
  </Banner>
{/if}
{#if dueIds && putOff}
  <Banner tone="fire" text="Waiting for your word: {list(owed.map(({ text }) => text))}.">
    <button class="primary" onclick={() => (putOff = false)}>Settle it</button>
  </Banner>
{/if}
{#each asking ? owed.slice(0, 1) : [] as { id, Dialog } (id)}
  <Dialog {id} onclose={() => (putOff = true)} />
{/each}

{#each offers as { id: spellId, name, inside } (spellId)}
  <Banner
    tone="fire"
    text="{list(inside)} {inside.length > 1 ? 'are' : 'is'} now in the zone of {name}. Does it fire?"
  >
    <button onclick={() => store.run('spell.fire', { spellId })}>Fire it</button>
    <button class="primary" onclick={() => store.runWithUndo('spell.decline', { spellId })}>
      Let it wait
    </button>
  </Banner>
{/each}

{#if pause}
  {const sleeping = $derived(pause.sleepers.length > 0 && !pause.passing)}
  <Banner
    tone="fire"
    text="A firing stopped the clock, with {duration(pause.left)}{sleeping ? ' of sleep' : ''} to go."
  >
    <button class="primary" onclick={goOn}>{sleeping ? 'Sleep on' : 'Go on'}</button>
    {#if sleeping && rests}<button onclick={() => resume('stopRested')}> Wake, rested </button>{/if}
    <button onclick={() => resume('stop')}>
      {sleeping ? (rests ? 'Wake, not rested' : 'Wake') : 'Stay here'}
    </button>
  </Banner>
{/if}
