<script lang="ts">
  import { joined } from '#shared/format';
  import type { Card } from '#shared/views/table';
  import { CARDS } from '../systems/cards';

  let { card, brief = false }: { card: Card; brief?: boolean } = $props();
  /** A line that ended in the next one's count would be misread. */
  const unbroken = (text: string): string => text.replace(/^(\d+) /, '$1\u00a0');
  const ailments = $derived([
    ...(card.fallen ? ['Fallen'] : []),
    ...Object.values(CARDS).flatMap((system) => system.ailments(card)),
  ]);
</script>

<div>
  {#each Object.entries(CARDS) as [id, { Figures }] (id)}<Figures {card} {brief} />{/each}
  {#if ailments.length > 0}<p class="small bad">{joined(ailments.map(unbroken))}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
  }
</style>
