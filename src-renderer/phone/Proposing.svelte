<!-- The price of the spell in hand, and the way to put it to the Director. -->
<script lang="ts">
  import { joined, list, namesOf } from '#shared/format/text';
  import type { SeatedView } from '#shared/views/phone';
  import FreshButton from './FreshButton.svelte';
  import { labelOf, type Hand } from './hand.svelte';
  import { connection } from './connection.svelte';
  import Shares from './Shares.svelte';
  import type { SeenOffer } from './terms';
  import { outOfTurn } from './turn';

  let { view, hand }: { view: SeatedView; hand: Hand } = $props();

  const { dealing } = $derived(view);
  const { written, wish, lost, isBegun } = $derived(hand);
  const quote = $derived(hand.quote.value);
  const terms = $derived(quote?.spell?.terms);
  const inside = $derived(list(namesOf(quote?.aiming?.area?.inside ?? [])));
  const inSecret = $derived(wish?.secret ? ' in secret' : '');

  const left = $derived(
    dealing?.state === 'changing' && connection.kept.get<SeenOffer | null>('offer', null)?.spell.terms,
  );

  const propose = (): unknown => wish && connection.move('phone.propose', $state.snapshot(wish));
</script>

<footer class="stack tight foot">
  {#if dealing?.state === 'declined'}
    <p role="status"><b>Turned down.</b> <span dir="auto">{dealing.word}</span></p>
  {/if}
  {#if left}
    <p class="small muted clamp" role="status" dir="auto">
      <b>The offer was:</b>
      {joined([left.price, ...left.alterations, left.position, left.risks])}
    </p>
  {/if}
  {#if connection.refusal}<p class="bad small" role="alert">{connection.refusal}</p>{/if}
  {#if lost}<p class="fire small" role="status">No longer there to choose: {lost}.</p>{/if}
  <div class="figures small">
    {#if terms}
      <p class="wrap price">
        <output class="title" aria-label="Price">{terms.price}</output>
        <span class="muted">{joined([`${terms.odds.success} to work`, quote?.note], ', ')}</span>
      </p>
      <Shares shares={terms.payment} />
      <p class="bad">{joined([...terms.worstCase, inside && `Also inside: ${inside}`])}</p>
    {:else if quote}
      <p class="muted">{quote.note}</p>
    {:else if connection.state !== 'online'}
      <p class="muted">It has no price until the line is back.</p>
    {:else}
      <p class="bad">{hand.quote.refusal}</p>
    {/if}
  </div>
  {#if dealing?.state === 'proposed'}
    <div class="actions">
      <p class="small grow" role="status"><b>Proposed{inSecret}.</b> Waiting for the Director.</p>
      <FreshButton onclick={() => connection.move('phone.leave', { toChange: true })}>
        Take it back
      </FreshButton>
    </div>
  {:else}
    {#if isBegun && outOfTurn(view)}<p class="fire small" role="status">{outOfTurn(view)}</p>{/if}
    <div class="actions">
      <FreshButton
        aria-pressed={!!wish?.secret}
        disabled={written.isPageSecret}
        onclick={() => (written.secret = !written.secret)}
      >
        Secret
      </FreshButton>
      <FreshButton class="primary grow" disabled={!isBegun || !terms} onclick={propose}>
        <span class="clip">Propose {written.page && !inSecret ? labelOf(written.page) : 'it'}{inSecret}</span>
      </FreshButton>
    </div>
  {/if}
</footer>

<style>
  .foot {
    border-top: 1px solid var(--line);
  }
  .figures {
    min-height: 3.2rem;
  }
  .price {
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5rem;
  }
  .price span {
    font-size: 0.78rem;
  }
  output {
    font-size: 1.8rem;
    line-height: 1;
  }
</style>
