<script lang="ts">
  import type { Result } from '#shared/result';
  import type { LooseEndView } from '#shared/views/correction';
  import LooseEnds from '../cast/LooseEnds.svelte';
  import { live } from '../client/live.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    castId: string;
    /** With none of them put right. */
    looseEnds: LooseEndView[];
    reverse: (mendIds: string[]) => Promise<Result<unknown>>;
  }

  let { castId, looseEnds, reverse }: Props = $props();

  let mendIds = $state<string[]>([]);
  const asked = live('reversal.looseEnds', () => ({ castId, mendIds }));
</script>

<Dialog title="Later play rests on this cast" width={32}>
  <LooseEnds looseEnds={asked.value ?? looseEnds} bind:mendIds />
  {#snippet buttons(finish)}
    <button type="button" class="primary" onclick={() => finish(() => reverse(mendIds))}>
      Reverse the cast
    </button>
  {/snippet}
</Dialog>
