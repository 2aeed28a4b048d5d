<script lang="ts">
  import { joined } from '#shared/format/text';
  import { LIMITS } from '#shared/limits';
  import type { Choice, Question } from '#shared/views/phone';
  import type { Hand } from './hand.svelte';

  const MOST_AMOUNTS = 50;

  let { question, hand }: { question: Question; hand: Hand } = $props();

  let isOpen = $state(false);
  const { key, label, kind, choices, usual, isLarge, hint } = $derived(question);
  const { typed, amounts } = $derived(hand.written);
  const picks = $derived(hand.picksOf(question));
  const text = $derived(typed[key]?.trim() ?? '');
  const chosen = $derived.by(() => {
    if (kind === 'one' && text) return [];
    return choices.filter(({ key }) => (picks.length > 0 ? picks.includes(key) : key === usual));
  });
  const only = $derived(chosen.length === 1 && !text ? chosen[0] : undefined);
  const summary = $derived(joined([...chosen.map((each) => each.label), text], ', '));

  function tap(choice: Choice): void {
    hand.tap(question, choice);
    if (kind === 'one') isOpen = false;
  }

  function give({ key }: Choice, amount: string): void {
    if (amount) amounts[key] = Number(amount);
    else Reflect.deleteProperty(amounts, key);
  }

  /** The amounts to choose from. The chosen amount stays among them, even if less reaches now. */
  const amountsOf = ({ key, most = 0 }: Choice): number[] =>
    Array.from(
      { length: Math.min(Math.max(most, amounts[key] ?? 0), MOST_AMOUNTS) },
      (_, below) => below + 1,
    );
</script>

{#snippet field()}
  <input
    bind:value={typed[key]}
    aria-label="{label}, typed"
    placeholder={hint}
    maxlength={LIMITS.name}
    autocomplete="off"
    dir="auto"
  />
{/snippet}

<div role="group" aria-label={label}>
  {#if choices.length === 0}
    <label class="ruled"><span>{label}</span>{@render field()}</label>
  {:else if isLarge}
    <p class="caption">{label}</p>
  {:else}
    <button class="quiet ruled" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <span>{label}</span>
      <span class={['grow', { muted: !summary }]}>
        {summary || 'Choose'}
        {#if only?.meaning}<span class="muted small">· {only.meaning}</span>{/if}
      </span>
      <span class="muted small figure">{only?.note}</span>
    </button>
  {/if}
  {#if isLarge || isOpen}
    <div class={['wrap', { large: isLarge }]}>
      {#each choices as choice (choice.key)}
        {const isChosen = $derived(chosen.includes(choice))}
        <button
          aria-pressed={isChosen}
          aria-label={choice.label}
          disabled={choice.most === 0 && !isChosen}
          onclick={() => tap(choice)}
        >
          <span>{choice.label} <span class="muted small figure">{choice.note}</span></span>
          {#if choice.meaning}<span class="muted meaning clamp">{choice.meaning}</span>{/if}
        </button>
      {/each}
      {#if hint}{@render field()}{/if}
    </div>
  {/if}
  {#each chosen.filter(({ most = 0, key }) => most > 1 || amounts[key]) as choice (choice.key)}
    <label class="row small part">
      <span class="grow clip fire">{choice.label} gives</span>
      <select
        value={String(amounts[choice.key] ?? '')}
        onchange={({ currentTarget }) => give(choice, currentTarget.value)}
      >
        <option value="">all it can</option>
        {#each amountsOf(choice) as amount (amount)}<option value={String(amount)}>{amount}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  .wrap {
    align-items: stretch;
    padding-bottom: 0.5rem;
  }
  .wrap button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    min-width: 4.2rem;
    line-height: 1.2;
  }
  .large {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.6rem, 1fr));
  }
  .large button {
    padding-inline: 0.3rem;
  }
  .wrap input {
    flex: 1 0 100%;
  }
  .meaning {
    max-width: 11rem;
    font-size: 0.72rem;
  }
  .part {
    padding: 0 0 0.4rem 5.4rem;
  }
  button.ruled,
  button.ruled:hover:enabled {
    width: 100%;
    padding: 0;
    border-width: 1px 0 0;
    border-top-color: var(--line);
    border-radius: 0;
    background: none;
    text-align: left;
  }
</style>
