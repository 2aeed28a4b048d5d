<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ref } from '#shared/model/basics';
  import type { Result } from '#shared/result';
  import type { Untold } from '#shared/views/ledger';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import UntoldList from '../unmet/UntoldList.svelte';

  let { scene, played }: { scene: Ref; played: Untold[] } = $props();

  const idsOf = (entries: Untold[]): string[] => entries.map(({ id }) => id);
  let toTell = $state(untrack(() => idsOf(played.filter(({ ticked }) => ticked))));

  function submit(): Promise<Result<unknown>> {
    const told = played.filter(({ id }) => toTell.includes(id));
    return store.send('scene.show', { sceneId: scene.id, tellIds: idsOf(told) });
  }
</script>

<Dialog draft="show-scene {scene.id}" title="Show {scene.name}" action="Show the scene" width={42} {submit}>
  <p class="muted">
    This was played here backstage. Tick what the players are told. The rest is kept, and you can tell it
    later from the Ledger.
  </p>
  <UntoldList label="Played backstage" {played} bind:ticked={toTell} />
  {#snippet buttons()}
    <span class="grow muted">{toTell.length} of {played.length} to tell</span>
    {#if played.length > 1}
      <button type="button" onclick={() => (toTell = idsOf(played))}>Tick all</button>
      <button type="button" onclick={() => (toTell = [])}>Tick none</button>
    {/if}
  {/snippet}
</Dialog>
