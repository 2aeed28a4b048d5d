<script lang="ts">
  let { belief = $bindable(), held }: { belief: string; held: string[] } = $props();

  /** A new belief may begin with the words of a held one, and must not vanish from the field at that point. */
  let isTyping = $state(false);
  const typed = $derived(isTyping || !held.includes(belief) ? belief : '');
</script>

<div class="wrap" role="group" aria-label="Beliefs">
  {#each new Set(held) as each (each)}
    <button
      type="button"
      class="chip"
      title={each}
      aria-pressed={each === belief}
      onclick={() => (belief = each)}
    >
      <span class="clip">{each}</span>
    </button>
  {/each}
  <input
    name="belief"
    aria-label="Belief"
    placeholder={held.length > 0 ? 'or a new one' : 'what the caster believes'}
    autocomplete="off"
    bind:value={() => typed, (text) => (belief = text)}
    oninput={() => (isTyping = true)}
    onfocusout={() => queueMicrotask(() => (isTyping = false))}
  />
</div>

<style>
  .wrap {
    gap: 0.2rem;
    width: 100%;
    padding-block: 0.2rem;
  }
  input {
    flex: 1 1 7rem;
    width: 0;
    min-height: 24px;
    padding: 0 0.35rem;
    border-color: transparent;
    background: var(--panel);
    text-overflow: ellipsis;
  }
  input:is(:hover, :focus) {
    border-color: var(--edge);
    background: var(--field);
  }
</style>
