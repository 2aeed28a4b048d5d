<script lang="ts">
  import { untrack } from 'svelte';
  import { joined } from '#shared/format';
  import { SHARE_TONES } from '#shared/views/offer';
  import type { Dealing } from '#shared/views/phone';
  import FreshButton from './FreshButton.svelte';
  import { keep, kept } from './kept';
  import { line } from './line.svelte';

  let { offer }: { offer: Extract<Dealing, { state: 'offered' }> } = $props();

  const { title, targets, terms } = $derived(offer.spell);
  const rows = $derived(
    [
      { label: 'Position', text: terms.position },
      { label: 'Risks', text: terms.risks },
      { label: 'Altered', text: joined(terms.alterations) },
      { label: 'Odds', text: joined([terms.odds.success, terms.odds.note]) },
      ...terms.details,
    ].filter(({ text }) => text),
  );
  // Dice that were typed stay for a reload, and for new terms of the same spell.
  const isRolledFor = (): boolean =>
    kept('diceFor', '') === offer.id || (offer.isNew && kept('diceSpell', '') === title);
  let dice = $state(untrack(isRolledFor) ? kept('dice', '') : '');
  $effect(() => keep('dice', dice));
  $effect(() => keep('diceFor', offer.id));
  $effect(() => keep('diceSpell', title));
  let refusal = $state('');

  const walk = async (): Promise<unknown> => (refusal = await line.move('phone.leave', {}));
  const cast = async (): Promise<unknown> =>
    (refusal = await line.move('phone.accept', { offerId: offer.id, dice }));
</script>

<main class="stack page scroll" aria-label="The offer">
  <div>
    <p class="caption">The Director offers{offer.secret ? ', in secret' : ''}</p>
    <h2 class="title name">{title}</h2>
    <p class="muted">{joined([targets && `at ${targets}`, offer.spell.effect])}</p>
  </div>
  <div>
    <p class="title huge">{terms.price}</p>
    {#if terms.fixed}<p>{terms.fixed}</p>{/if}
    <p class="muted small">{joined(terms.working.map(({ label, amount }) => `${label} ${amount}`))}</p>
    <p class="wrap">
      {#each terms.payment as { from, text }, index (index)}<span class={SHARE_TONES[from]}>
          {text}
        </span>{/each}
    </p>
  </div>
  <div>
    {#each rows as { label, text }, index (index)}
      <p class="ruled"><span>{label}</span><span class="grow" dir="auto">{text}</span></p>
    {/each}
  </div>
</main>

<footer class="stack tight foot">
  {#each terms.worstCase as worst (worst)}<p class="bad"><b>{worst}</b></p>{/each}
  {#if offer.isHeld}
    <p role="status"><b>The Director is changing this offer.</b></p>
  {:else if offer.isNew}
    <p role="status"><b>This is a new offer.</b> The last one changed.</p>
  {/if}
  {#if refusal}<p class="bad small" role="alert">{refusal}</p>{/if}
  <input
    bind:value={dice}
    aria-label="Your own dice"
    placeholder="Your own dice, if you rolled"
    inputmode="numeric"
    maxlength="100"
    autocomplete="off"
    oninput={() => (refusal = '')}
  />
  <div class="columns">
    <FreshButton onclick={walk}>Walk away</FreshButton>
    <FreshButton class="primary" disabled={offer.isHeld} onclick={cast}>
      {dice.trim() ? 'Cast' : 'Roll and cast'}
    </FreshButton>
  </div>
</footer>

<style>
  main {
    padding-top: 0.8rem;
  }
  .name {
    font-size: 1.9rem;
  }
  .wrap {
    gap: 0 0.8rem;
  }
</style>
