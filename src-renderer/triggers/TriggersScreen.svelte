<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getCasting } from '../cast/model/casting.svelte';
  import { perform } from '../client/actions';
  import { screen } from '../client/screen.svelte';
  import { getTable } from '../client/table';
  import PastSpells from './PastSpells.svelte';
  import Timeline from './Timeline.svelte';
  import WaitingCard from './WaitingCard.svelte';

  const table = getTable();
  const casting = getCasting();

  // The order is the one that the screen was opened with, so that a tick moves no card from under the pointer.
  const order: string[] = [];
  const waiting = $derived.by(() => {
    order.push(...table.view.waiting.map(({ id }) => id).filter((id) => !order.includes(id)));
    return table.view.waiting.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  });

  function stopLaying(): void {
    screen.isLaying = false;
    casting.dropEmptyDelay();
  }

  function layAs(casterId: string): void {
    stopLaying();
    casting.select(casterId);
    perform('lay');
  }

  onDestroy(() => (screen.isLaying = false));
</script>

<section class="grow scroll" aria-label="Trigger tracker">
  <div class="wrap head">
    <h2 class="title grow figure">Waiting spells</h2>
    {#if casting.isPanelShown && casting.showsSpell}
      <label class="inset caster">
        <span>Caster</span>
        <select name="caster" bind:value={() => casting.caster?.id ?? '', layAs}>
          {#each casting.withOwnMagic as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <button title="What is typed waits on the Table" onclick={stopLaying}>Not now</button>
    {:else}
      <button onclick={() => perform('trap')}>Enter a trap</button>
      {#if casting.withOwnMagic.length > 0}
        <button class={{ primary: !casting.isPanelShown }} onclick={() => perform('lay')}>Lay a spell</button>
      {/if}
    {/if}
  </div>
  {#if waiting.length > 0}
    <div class="cards">
      {#each waiting as spell (spell.id)}<WaitingCard {spell} />{/each}
    </div>
  {:else}
    <div class="empty stack">
      <h3 class="title">No spell is waiting</h3>
      <p>
        Lay a spell or enter a trap, and give it conditions. It fires by itself when they all hold at once.
      </p>
    </div>
  {/if}
  {#if table.view.pastSpells > 0}<PastSpells total={table.view.pastSpells} />{/if}
</section>
{#if !casting.isPanelShown}<Timeline />{/if}

<style>
  section {
    padding: 1.2rem 1.9rem;
  }
  .head {
    gap: 0.6rem;
    margin-bottom: 1rem;
  }
  .head button {
    min-height: 2.3rem;
    padding-inline: 0.9rem;
  }
  h2 {
    font-size: 2.2rem;
  }
  .caster {
    width: 16rem;
  }
  .cards {
    columns: 28rem;
    column-gap: 1rem;
  }
  .empty {
    margin-block: 5rem;
  }
</style>
