<script lang="ts" generics="T extends Option">
  import type { Snippet } from 'svelte';
  import type { Highlight, Option } from './highlight.svelte';

  interface Props {
    highlight: Highlight<T>;
    label: string;
    /** The key that takes the highlighted one, to be shown on it. */
    key?: string;
    icon?: Snippet<[T]>;
  }

  let { highlight, label, key, icon }: Props = $props();
</script>

{#if highlight.index >= 0}
  <div id={highlight.id} role="listbox" aria-label={label} tabindex="-1">
    {#each highlight.options() as option, index (index)}
      <!-- The field keeps the focus, and has the keys. -->
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <div
        id="{highlight.id}-{index}"
        class="option"
        role="option"
        {@attach (element) =>
          void (index === highlight.index && element.scrollIntoView({ block: 'nearest' }))}
        tabindex="-1"
        aria-selected={index === highlight.index}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => highlight.choose(option)}
      >
        {@render icon?.(option)}
        <span class="clip">{option.label}</span>
        {#if option.hint}<span class="muted small clip hint">{option.hint}</span>{/if}
        {#if key && index === highlight.index}<span class="muted small figure key" aria-hidden="true">
            {key}
          </span>{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  [role='listbox'] {
    max-height: 14.5rem;
    overflow-y: auto;
  }
  /* The hint has only the room that the label leaves. */
  .hint {
    flex: 1 1 0;
    text-align: right;
  }
  .key {
    margin-left: auto;
  }
  .option:hover {
    background: var(--raised);
  }
</style>
