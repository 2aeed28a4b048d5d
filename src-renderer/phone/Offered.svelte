<!-- One offer. A new one is a new component. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { distinct, joined, list, namesOf } from '#shared/format/text';
  import type { PhoneOffer, SeatedView } from '#shared/views/phone';
  import FreshButton from './FreshButton.svelte';
  import type { Hand } from './hand.svelte';
  import { connection } from './connection.svelte';
  import Shares from './Shares.svelte';
  import { termRows, type SeenOffer, type Slot } from './terms';
  import { outOfTurn } from './turn';

  let { view, offer, hand }: { view: SeatedView; offer: PhoneOffer; hand: Hand } = $props();

  const { kept } = connection;

  function seenOf({ id, spell }: PhoneOffer): SeenOffer {
    const before = kept.get<SeenOffer | null>('offer', null);
    if (before?.id === id) return before;
    // Dice that were typed stay for new terms of the same spell.
    const dice = before?.spell.title === spell.title ? before.dice : '';
    return { id, spell, last: before?.spell ?? null, dice };
  }

  const seen = $state(untrack(() => seenOf(offer)));
  $effect(() => kept.set('offer', seen));

  const { title, targets, terms } = $derived(offer.spell);
  const rows = $derived(termRows(offer.spell, seen.last));
  const changed = $derived(distinct(rows.flatMap(({ label, was }) => (was === undefined ? [] : label))));
  const inside = $derived(list(namesOf(offer.aiming.area?.inside ?? [])));
  const wasOf = (slot: Slot): string | undefined => rows.find((row) => row.slot === slot)?.was;

  async function change(): Promise<void> {
    if (offer.wish) hand.take(offer.wish);
    await connection.move('phone.leave', { toChange: true });
  }

  let castButton: HTMLButtonElement | undefined;

  /** Through the button, so that Enter waits whenever that does. */
  function castOnEnter({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing && seen.dice.trim()) castButton?.click();
  }
</script>

{#snippet mark(was: string | undefined)}
  {#if was}<span class="muted was">was {was}</span>{:else if was === ''}<span class="tag">new</span>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<main class="stack tight page scroll" aria-label="The offer" tabindex="0">
  <div>
    <p class="caption">
      {changed.length > 0 ? 'A new offer' : 'An offer'}{offer.secret ? ', in secret' : ''}
    </p>
    <h2 class="title name" dir="auto">{offer.name} {@render mark(wasOf('title'))}</h2>
    <p class="muted">
      {joined([offer.name !== title && title, targets && `at ${targets}`], ' ')}
      {@render mark(wasOf('targets'))}
    </p>
  </div>
  <div>
    <p class="title huge">{terms.price} {@render mark(wasOf('price'))}</p>
    <Shares shares={terms.payment} />
    {@render mark(wasOf('payment'))}
  </div>
  <div>
    {#each rows.filter(({ slot }) => !slot) as { label, text, amount, was }, index (index)}
      <p class="ruled">
        <span>{label}</span>
        <span class="grow" dir="auto">
          <span class={{ changed: was !== undefined }}>{text || 'None'}</span>
          {@render mark(was)}
        </span>
        {#if amount}<span class="muted figure">{amount}</span>{/if}
      </p>
    {/each}
  </div>
</main>

<footer class="stack tight foot">
  <div class="small">
    <p>
      <b class="bad">{joined([...terms.worstCase, inside && `Also inside: ${inside}`])}</b>
    </p>
    {#if offer.isHeld}
      <p role="status"><b>The Director is changing this offer.</b></p>
    {:else if offer.isWaiting}
      <p role="status"><b>The Director is busy elsewhere.</b> You can cast once they are back.</p>
    {:else if changed.length > 0}
      <p role="status"><b>Changed:</b> {changed.join(', ')}.</p>
    {/if}
    {#if outOfTurn(view)}<p class="fire" role="status">{outOfTurn(view)}</p>{/if}
    {#if connection.refusal}<p class="bad" role="alert">{connection.refusal}</p>{/if}
  </div>
  <div class="moves">
    <input
      bind:value={seen.dice}
      aria-label="Your own dice"
      placeholder="Your own dice"
      inputmode="numeric"
      maxlength="100"
      autocomplete="off"
      enterkeyhint="go"
      onkeydown={castOnEnter}
      oninput={() => (connection.refusal = '')}
    />
    <FreshButton class="quiet muted" onclick={() => connection.move('phone.leave', { toChange: false })}>
      Walk away
    </FreshButton>
    <FreshButton onclick={change}>Change it</FreshButton>
    <FreshButton
      class="primary"
      {@attach (button) => void (castButton = button)}
      disabled={offer.isHeld || offer.isWaiting}
      onclick={() => connection.move('phone.accept', { offerId: offer.id, dice: seen.dice })}
    >
      {seen.dice.trim() ? 'Cast these' : 'Roll and cast'}
    </FreshButton>
  </div>
</footer>

<style>
  .name {
    font-size: 1.8rem;
  }
  .was {
    font:
      400 0.85rem 'Inter Variable',
      sans-serif;
  }
  .changed {
    font-weight: 650;
  }
  .ruled {
    padding-block: 0.35rem;
  }
  .foot {
    border-top: 1px solid var(--line);
  }
  .moves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem 0.5rem;
  }
  .moves :global(button) {
    padding-inline: 0;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    input,
    .moves :global(.primary) {
      grid-column: span 2;
    }
  }
</style>
