<script lang="ts">
  import { joined } from '#shared/format';
  import type { Card } from '#shared/views/table';
  import { ALL_SYSTEMS } from '../systems';

  let { card, brief = false }: { card: Card; brief?: boolean } = $props();
  const ailments = $derived([
    ...(card.fallen ? ['Fallen'] : []),
    ...ALL_SYSTEMS.flatMap(({ character }) => character.ailments(card)),
  ]);
</script>

<div>
  {#each ALL_SYSTEMS as { id, character } (id)}<character.CardFigures {card} {brief} />{/each}
  {#if ailments.length > 0}<p class="small bad">{joined(ailments)}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
  }
</style>
