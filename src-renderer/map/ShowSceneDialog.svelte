<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { list, moment } from '#shared/format';
  import type { Ref } from '#shared/model/basics';
  import type { Result } from '#shared/result';
  import type { Untold } from '#shared/views/ledger';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { scene, played }: { scene: Ref; played: Untold[] } = $props();

  const tickedAtFirst = untrack(() => played.filter(({ ticked }) => ticked));
  const toTell = new SvelteSet(tickedAtFirst.map(({ id }) => id));

  function tick(id: string, on: boolean): void {
    if (on) toTell.add(id);
    else toTell.delete(id);
  }

  function tickAll(on: boolean): void {
    for (const { id } of played) tick(id, on);
  }

  function submit(): Promise<Result<unknown>> {
    const told = played.filter(({ id }) => toTell.has(id));
    return store.send('scene.show', { sceneId: scene.id, tellIds: told.map(({ id }) => id) });
  }
</script>

<Dialog draft="show-scene {scene.id}" title="Show {scene.name}" action="Show the scene" width={42} {submit}>
  <p class="muted">
    This was played here backstage. Tick what the players are told. The rest is kept, and you can tell it
    later from the Ledger.
  </p>
  <ul aria-label="Played backstage">
    {#each played as { id, clock, text, reveals } (id)}
      <li>
        <label class="check">
          <input type="checkbox" value={id} bind:checked={() => toTell.has(id), (on) => tick(id, on)} />
          <span class="grow">
            {text}
            {#if reveals.length > 0}<span class="tag">reveals {list(reveals)}</span>{/if}
          </span>
          <span class="muted small figure">{moment(clock)}</span>
        </label>
      </li>
    {/each}
  </ul>
  {#snippet buttons()}
    <span class="grow muted">{toTell.size} of {played.length} to tell</span>
    {#if played.length > 1}
      <button type="button" onclick={() => tickAll(true)}>Tick all</button>
      <button type="button" onclick={() => tickAll(false)}>Tick none</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  li {
    border-top: 1px solid var(--line);
  }
  label {
    display: flex;
    gap: 0.6rem;
    padding-block: 0.35rem;
  }
</style>
