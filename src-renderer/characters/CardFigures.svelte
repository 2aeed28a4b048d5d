<script lang="ts">
  import type { Card } from '#shared/views/table';
  import { CARDS } from '../systems/cards';

  let { card, brief = false }: { card: Card; brief?: boolean } = $props();
  const ailments = $derived([
    ...(card.fallen ? ['Fallen'] : []),
    ...Object.values(CARDS).flatMap((system) => system.ailments(card)),
  ]);
</script>

<div>
  {#each Object.entries(CARDS) as [id, { Figures }] (id)}<Figures {card} {brief} />{/each}
  {#if ailments.length > 0}
    <p class="small bad">
      {#each ailments as ailment, index (index)}{index > 0 ? ' · ' : ''}<span>{ailment}</span>{/each}
    </p>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
  }
  /* A line that ended in the next one's count would be misread. */
  span {
    display: inline-block;
  }
</style>
