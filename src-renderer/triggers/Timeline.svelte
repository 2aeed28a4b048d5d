<script lang="ts">
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import { joined } from '#shared/format/text';
  import { dayOf, exactMoment, roughTimeLeft, timeOfDay } from '#shared/format/time';
  import type { Coming } from '#shared/views/triggers';
  import { perform } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { toneOf } from './tone';

  const PAGE = 20;

  const table = getTable();
  const { clock, due } = $derived(table.view);
  const isSleepOwed = $derived(!!due.pause?.sleepers.length && !due.pause.passing);

  let count = $state(PAGE);
  const asked = live('clock.coming', () => ({ count: count + 1 }));
  const coming = $derived(asked.value ?? []);
  const nextFiring = $derived(coming.find(({ kind }) => kind === 'firing'));

  const isToday = (at: number): boolean => dayOf(at) === dayOf(clock);
  const advanceTo = ({ at }: Coming): unknown =>
    at > clock &&
    store.pending === 0 &&
    store.runWithUndo('clock.advance', { seconds: at - clock, wakefulIds: [] });
</script>

<section class="scroll" aria-label="What the clock brings">
  <h2 class="caption">What the clock brings</h2>
  {#if isSleepOwed && coming.length > 0}
    <p class="fire small owed">Advancing ends the interrupted sleep, with no one rested.</p>
  {/if}
  <ol>
    {#each coming.slice(0, count) as each (`${each.kind} ${each.id}`)}
      {const { kind, at, text, detail, system } = $derived(each)}
      <li>
        <span class="muted figure when" title={exactMoment(at)}>
          {isToday(at) ? timeOfDay(at) : `Day ${dayOf(at)}`}
        </span>
        <span class={['dot', kind === 'source' ? 'fire' : toneOf(system)]}></span>
        <div class="grow what">
          <p class={{ firing: kind === 'firing' }}>{text}</p>
          <p class="muted small">
            {joined([detail, !isToday(at) && timeOfDay(at), `in ${roughTimeLeft(at - clock, false)}`])}
          </p>
          {#if each === nextFiring}
            <button class="small" onclick={() => advanceTo(each)}>Advance to then</button>
          {/if}
        </div>
        {#if each !== nextFiring}
          <button
            class="quiet compact icon muted"
            aria-label="Advance until {text}"
            title="Advance to then"
            onclick={() => advanceTo(each)}
          >
            <ChevronsRight size={15} />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if coming.length > count}
    <button class="quiet muted" onclick={() => (count += PAGE)}>Show what comes later</button>
  {:else if asked.value?.length === 0}
    <p class="muted">Nothing is due. What fires, ends or is finished by the clock will be listed here.</p>
    <button class="small" onclick={() => perform('advance')}>Advance the clock</button>
  {/if}
</section>

<style>
  /* As wide as the cast panel, which takes its place, so that no card moves. */
  section {
    flex: none;
    width: 26rem;
    padding: 1.7rem 1rem 1rem 1.6rem;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  h2,
  .owed {
    margin-bottom: 1rem;
  }
  li {
    display: flex;
    align-items: start;
  }
  .when {
    flex: none;
    width: 4.4rem;
  }
  .dot {
    z-index: 1;
    flex: none;
    width: 9px;
    height: 9px;
    margin: 0.38rem -5px 0 0;
    border-radius: 50%;
    background: currentColor;
  }
  .what {
    padding: 0 0 1.4rem 1.2rem;
    border-left: 1px solid var(--edge);
  }
  .firing {
    font-weight: 620;
  }
  button.small {
    margin-top: 0.5rem;
  }
</style>
