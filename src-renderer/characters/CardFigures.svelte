<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { Card } from '#shared/views/table';
  import { CARDS } from '../systems/cards';

  /** With `isTight` the ailments are cut to one line, so the worst come first. */
  let { card, brief = false, isTight = false }: { card: Card; brief?: boolean; isTight?: boolean } = $props();
  const ailments = $derived([
    ...(card.fallen ? ['Fallen'] : []),
    ...Object.values(CARDS).flatMap((system) => system.ailments(card)),
  ]);
</script>

<div>
  {#each Object.entries(CARDS) as [id, { Figures }] (id)}<Figures {card} {brief} />{/each}
  {#if ailments.length > 0}
    <p class={['small bad', { clip: isTight }]} title={isTight ? joined(ailments) : undefined}>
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
  /* An ailment never breaks, or its count would be read with the ailment before it. */
  span {
    display: inline-block;
  }
</style>
