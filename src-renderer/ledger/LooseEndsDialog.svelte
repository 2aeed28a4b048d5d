<script lang="ts" module>
  import type { Result } from '#shared/result';
  import type { LooseEndView } from '#shared/views/correction';

  /** A change to a cast that has no form of its own to show its loose ends in. */
  export interface CastChange {
    action: string;
    looseEnds(mendIds: string[]): Promise<LooseEndView[] | null>;
    make(mendIds: string[]): Promise<Result<unknown>>;
  }
</script>

<script lang="ts">
  import LooseEnds from '../cast/LooseEnds.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** `first` is the change's loose ends before any has been ticked to be put right. */
  let { change, first }: { change: CastChange; first: LooseEndView[] } = $props();

  let mendIds = $state.raw<string[]>([]);
  let looseEnds = $derived(first);

  async function choose(ids: string[]): Promise<void> {
    mendIds = ids;
    const found = await change.looseEnds(ids);
    if (found && mendIds === ids) looseEnds = found;
  }
</script>

<Dialog title="Later play rests on this cast" width={32}>
  <LooseEnds {looseEnds} bind:mendIds={() => mendIds, choose} />
  {#snippet buttons(finish)}
    <button type="button" class="primary" onclick={() => finish(() => change.make(mendIds))}>
      {change.action}
    </button>
  {/snippet}
</Dialog>
