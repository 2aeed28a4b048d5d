<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { PlayersView } from '#shared/views/app';
  import type { Card } from '#shared/views/table';
  import CardFigures from '../characters/CardFigures.svelte';
  import Badge from '../ui/Badge.svelte';
  import { initialsBeside } from '../ui/initials';

  const CARD_REMS = 11.2;
  const ROOMY_REMS = 16;
  const MOST_IN_A_ROW = 8;

  /** `rems` is the width of the screen. */
  let { view, rems }: { view: PlayersView; rems: number } = $props();

  const { party, scene } = $derived(view);

  // The cards get smaller before they take a second row from the map and the offer.
  const rows = $derived(Math.ceil(party.length / MOST_IN_A_ROW));
  const columns = $derived(Math.ceil(party.length / rows));
  const isRoomy = $derived(rems / columns >= ROOMY_REMS);
  const initials = $derived(initialsBeside(scene?.markers ?? [], party));
</script>

{#snippet disc({ name, look }: Card, size: number)}
  <Badge stance="friend" {look} {size}>{isRoomy ? initials.get(name) : ''}</Badge>
{/snippet}

<ul
  class={{ roomy: isRoomy }}
  aria-label="Party"
  style:--columns={columns}
  style:zoom={Math.min(1, rems / (columns * CARD_REMS)) || 1}
>
  {#each party as card, index (index)}
    <li>
      {#if isRoomy}{@render disc(card, 2.4)}{/if}
      <div class="grow">
        <div class="row name">
          {#if !isRoomy}{@render disc(card, 1)}{/if}
          <h2 class="title clip">{card.name}</h2>
        </div>
        <div class="figures"><CardFigures {card} brief /></div>
        {#if card.effects.length > 0}<p class="normality">{joined(card.effects)}</p>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.4rem 0.75rem;
    padding: 0.5rem 1.2rem;
    background: var(--panel);
    line-height: 1.2;
  }
  .roomy {
    padding-block: 0.9rem;
  }
  li {
    display: flex;
    gap: 0.7rem;
  }
  .figures {
    --spread: 0;
  }
  .figures :global(.row) {
    max-width: 11rem;
  }
  /* No one can point at a term here to have it explained. */
  .figures :global(*) {
    text-decoration: none;
  }
  .name {
    gap: 0.3rem;
  }
</style>
