<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { ref, type Ref } from '#shared/model/basics';
  import { getTable } from '../../../client/table';

  interface Props extends HTMLSelectAttributes {
    trade: Ref | null;
    choose: (trade: Ref | null) => unknown;
  }

  let { trade, choose, ...rest }: Props = $props();

  const table = getTable();
  const { trades } = $derived(table.view.rules);
  /** An edit of the rules may have left theirs in no list. */
  const stray = $derived(trades.some(({ id }) => id === trade?.id) ? null : trade);

  function pick(tradeId: string): void {
    const picked = [...trades, stray].find((each) => each?.id === tradeId);
    choose(picked ? ref(picked) : null);
  }
</script>

<select bind:value={() => trade?.id ?? '', pick} {...rest}>
  <option value="">No Trade</option>
  {#if stray}<option value={stray.id}>{stray.name}</option>{/if}
  {#each trades as { id, name, profession } (id)}
    <option value={id}>{profession ? `${profession}, ${name}` : name}</option>
  {/each}
</select>
