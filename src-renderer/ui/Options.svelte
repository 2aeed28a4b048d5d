<script lang="ts" generics="T extends Option">
  import type { Highlight, Option } from './highlight.svelte';

  let { highlight, label }: { highlight: Highlight<T>; label: string } = $props();

  // The field keeps the focus.
  function choose(event: MouseEvent, option: T): void {
    event.preventDefault();
    highlight.choose(option);
  }
</script>

{#if highlight.index >= 0}
  <div id={highlight.id} role="listbox" aria-label={label} tabindex="-1">
    {#each highlight.options() as option, index (index)}
      <div
        id="{highlight.id}-{index}"
        class="option"
        role="option"
        {@attach (element) =>
          void (index === highlight.index && element.scrollIntoView({ block: 'nearest' }))}
        tabindex="-1"
        aria-selected={index === highlight.index}
        onmousedown={(event) => choose(event, option)}
      >
        <span class="grow clip">{option.label}</span>
        {#if option.hint}<span class="muted small figure">{option.hint}</span>{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  [role='listbox'] {
    max-height: 13.5rem;
    overflow-y: auto;
  }
  .option:hover {
    background: var(--raised);
  }
</style>
