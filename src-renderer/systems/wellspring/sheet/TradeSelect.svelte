<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { ref, type Ref } from '#shared/model/basics';
  import { getTable } from '../../../client/table';

  interface Props extends HTMLSelectAttributes {
    trade: Ref | null;
    choose: (trade: Ref | null) => unknown;
    /** The sheet would be refused with no Trade, so the empty option asks for one. */
    isNeeded?: boolean;
  }

  let { trade, choose, isNeeded = false, ...rest }: Props = $props();

  const table = getTable();
  const { trades } = $derived(table.view.rules);
  /** The character's Trade, if an edit of the rules has removed it from the list. */
  const stray = $derived(trades.some(({ id }) => id === trade?.id) ? null : trade);

  function pick(tradeId: string): void {
    const picked = [...trades, stray].find((each) => each?.id === tradeId);
    choose(picked ? ref(picked) : null);
  }
</script>

<select bind:value={() => trade?.id ?? '', pick} {...rest}>
  <option value="">{isNeeded ? 'Choose one…' : 'No Trade'}</option>
  {#if stray}<option value={stray.id}>{stray.name}</option>{/if}
  {#each trades as { id, name, profession } (id)}
    <option value={id}>{profession ? `${profession}, ${name}` : name}</option>
  {/each}
</select>
