<script lang="ts">
  import type { Snippet } from 'svelte';
  import PoolField from '../../../cast/fields/PoolField.svelte';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';
  import type { Handle } from '../../../ui/focus';
  import { onEnter } from '../../../ui/forms';

  const POOLS = [
    ['casting', 'Casting'],
    ['normality', 'Normality'],
  ] as const;

  let { dice, first, children }: { dice: TableDice; first?: Handle<HTMLElement>; children?: Snippet } =
    $props();

  /** Among opposed spells, Enter goes on to the next dice, and casts only from the last. */
  function onkeydown(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement)) return;
    const all = [...(event.target.form?.querySelectorAll<HTMLElement>('[data-dice]') ?? [])];
    const next = all.includes(event.target) && all[all.indexOf(event.target) + 1];
    if (next && all.length > POOLS.length) onEnter(() => next.focus())(event);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="row" {onkeydown}>
  {#each POOLS as [pool, label], index (pool)}
    <PoolField
      {dice}
      {pool}
      label="{label} table dice"
      hints={{ faces: label, count: `${label} hits` }}
      handle={index === 0 ? first : undefined}
    />
  {/each}
  {@render children?.()}
</div>

<style>
  .row {
    gap: 0.3rem;
  }
</style>
