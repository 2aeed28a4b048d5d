<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { tick } from 'svelte';
  import { distinct } from '#shared/format';
  import type { FightView } from '#shared/views/map';
  import { keysText, perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';

  let { fight }: { fight: FightView } = $props();

  const table = getTable();
  const ids = $derived(fight.order.map(({ id }) => id));
  const absent = $derived(
    distinct(
      [...table.here, ...table.view.scene.markers.filter(({ kind }) => kind === 'token')],
      ({ id }) => id,
    ).filter(({ id }) => !ids.includes(id)),
  );
  let draggedId: string | null = null;
  let list = $state<HTMLElement>();

  /** The order is read in its turn, so that quick presses each move it from where the last left it. */
  async function move(id: string, to: (from: number) => number): Promise<void> {
    await store.run('fight.order', () => ({
      ids: ids.filter((each) => each !== id).toSpliced(Math.max(0, to(ids.indexOf(id))), 0, id),
    }));
    await tick();
    list?.querySelectorAll('button')[ids.indexOf(id)]?.focus();
  }

  const dropOut = (id: string): Promise<boolean> =>
    store.runWithUndo('fight.order', { ids: ids.filter((each) => each !== id) });

  function onkeydown(event: KeyboardEvent, id: string): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) void move(id, (from) => from + step);
    else if (event.key === 'Delete' || event.key === 'Backspace') void dropOut(id);
    else return;
    event.preventDefault();
  }

  const groups = $derived<MenuItem[][]>([
    absent.map(({ id, name }) => ({
      label: `${name} joins`,
      run: () => store.run('fight.order', { ids: [...ids, id] }),
    })),
    fight.order.map(({ id, name }) => ({ label: `${name} drops out`, run: () => dropOut(id) })),
    [{ label: 'End the fight', hint: keysText('B'), run: () => perform('fight') }],
  ]);
</script>

<section class="row" aria-label="Fight">
  <b class="figure" role="status">Round {fight.round}</b>
  <ol class="wrap grow" bind:this={list} aria-label="Order of turns">
    {#each fight.order as { id, name, acted, current }, place (id)}
      <li>
        <button
          class={['compact', { muted: acted && !current }]}
          aria-pressed={current}
          title="Click to give them the turn. Drag, or use the arrow keys, to move them."
          draggable="true"
          ondragstart={() => (draggedId = id)}
          ondragend={() => (draggedId = null)}
          ondragover={(event) => draggedId && event.preventDefault()}
          ondrop={() => draggedId && draggedId !== id && move(draggedId, () => place)}
          onkeydown={(event) => onkeydown(event, id)}
          onclick={() => current || store.run('fight.turn', { id })}
        >
          {#if acted}<Check size={10} strokeWidth={4} aria-label="has acted" />{/if}<span class="clip">
            {name}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  <Menu class="compact" label="Who is in the fight" {groups}>±</Menu>
  <button class="primary" title="Next turn (X)" onclick={() => perform('nextTurn')}>Next</button>
</section>

<style>
  section {
    flex: none;
    padding: 0.35rem 0.7rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  ol {
    gap: 0.2rem;
    max-height: 5.6rem;
    overflow-y: auto;
  }
  .clip {
    max-width: 13rem;
  }
  /* Neither the turn nor the tick changes a name's width, so that the bar holds still. */
  li button {
    position: relative;
    font-weight: 500;
  }
  li button > :global(svg) {
    position: absolute;
    top: 0;
    right: 0;
    color: var(--good);
  }
</style>
