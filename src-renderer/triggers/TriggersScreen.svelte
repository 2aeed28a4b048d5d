<script lang="ts">
  import { getCasting } from '../cast/model/casting.svelte';
  import { perform } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Details from '../ui/Details.svelte';
  import SecretToggle from '../ui/SecretToggle.svelte';
  import WaitingCard from './WaitingCard.svelte';

  const table = getTable();
  const casting = getCasting();

  const PAGE = 20;

  let count = $state(PAGE);
  // The order is the one that the screen was opened with, so that a tick moves no card from under the pointer.
  const order: string[] = [];
  const waiting = $derived.by(() => {
    order.push(...table.view.waiting.map(({ id }) => id).filter((id) => !order.includes(id)));
    return table.view.waiting.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  });
  const past = live('spells.past', () => ({ count }));
</script>

<section class="grow stack scroll" aria-label="Trigger tracker">
  <div class="wrap">
    <h2 class="title grow figure">Waiting spells</h2>
    {#if casting.caster}
      <label class="inset caster">
        <span>Caster</span>
        <select bind:value={() => casting.caster?.id ?? '', (id) => casting.select(id)}>
          {#each table.present as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <button onclick={() => perform('lay')}>Lay a delayed spell</button>
    {/if}
    <button onclick={() => perform('trap')}>Already laid…</button>
  </div>
  {#each waiting as spell (spell.id)}
    <WaitingCard {spell} />
  {:else}
    <p class="card muted">
      No spell is waiting. Lay one, give it conditions, and it fires by itself when they all hold at once.
    </p>
  {/each}

  {#if past.value?.length}
    <h2 class="caption">History</h2>
    <ul class="stack tight" aria-label="History">
      {#each past.value as spell (spell.id)}
        <li class="box row past">
          <details class="grow">
            <summary>
              <b>{spell.name}</b> by {spell.maker.name} <span class="tag">{spell.status}</span>
            </summary>
            <Details rows={spell.history} />
          </details>
          <SecretToggle
            name={spell.name}
            secret={spell.secret}
            set={(secret) => store.run('secret.set', { id: spell.castId, secret })}
          />
        </li>
      {/each}
    </ul>
    {#if past.value.length === count}<button onclick={() => (count += PAGE)}>Show earlier spells</button>{/if}
  {/if}
</section>

<style>
  section {
    padding: 0.8rem 1.2rem;
  }
  .caster {
    width: 15rem;
  }
  h2.caption {
    margin-top: 0.6rem;
  }
  .past {
    align-items: flex-start;
  }
  summary b {
    color: var(--ink);
  }
</style>
