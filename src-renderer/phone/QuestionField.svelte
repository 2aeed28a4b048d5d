<script lang="ts">
  import { joined } from '#shared/format';
  import type { Question } from '#shared/views/phone';

  interface Props {
    question: Question;
    picks: string[];
    /** Whether a row shows its choices. */
    isOpen: boolean;
    set(picks: string[]): void;
    toggle(): void;
  }

  let { question, picks, isOpen, set, toggle }: Props = $props();

  const { label, kind, choices, usual, isLarge } = $derived(question);
  const chosen = $derived(
    choices.filter(({ key }) => (picks.length > 0 ? picks.includes(key) : key === usual)),
  );

  function tap(key: string): void {
    const others = kind === 'many' ? picks.filter((each) => each !== key) : [];
    set(picks.includes(key) && !usual ? others : [...others, key]);
    if (kind === 'one' && !isLarge) toggle();
  }
</script>

<div role="group" aria-label={label}>
  {#if !isLarge}
    <button class="quiet ruled" aria-expanded={isOpen} onclick={toggle}>
      <span>{label}</span>
      <span class={['grow clip', { muted: chosen.length === 0 }]}>
        {joined(
          chosen.map((each) => each.label),
          ', ',
        ) || 'Choose'}
      </span>
      {#if chosen.length === 1}<span class="muted small figure">{chosen[0]?.note}</span>{/if}
    </button>
  {:else if kind === 'many'}
    <p class="caption">{label}</p>
  {/if}
  {#if isLarge || isOpen}
    <div class="wrap">
      {#each choices as choice (choice.key)}
        <button
          aria-pressed={chosen.includes(choice)}
          aria-label={choice.label}
          onclick={() => tap(choice.key)}
        >
          {choice.label}
          {#if choice.note}<span class="muted small figure">{choice.note}</span>{/if}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .wrap {
    padding-bottom: 0.5rem;
  }
  .wrap button {
    flex: 1 1 auto;
    min-width: 4.2rem;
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
