<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string | Snippet;
    /** What the row adds to the price, and what a screen reader calls that. */
    cost?: { label: string; value: string | number | null | undefined };
    /** Names the row as a group of fields. */
    group?: string;
    children: Snippet;
  }

  let { label, cost, group, children }: Props = $props();
</script>

<div class="entry" role={group && 'group'} aria-label={group}>
  <span class="muted name">
    {#if typeof label === 'string'}{label}{:else}{@render label()}{/if}
  </span>
  <div class="grow value">{@render children()}</div>
  {#if cost}<output aria-label={cost.label}>{cost.value}</output>{/if}
</div>

<style>
  .entry {
    --height: min(2.2rem, 28px);
    display: flex;
    align-items: start;
    border-top: 1px solid var(--line);
  }
  .name,
  output {
    flex: none;
    line-height: var(--height);
  }
  .name {
    width: 5.7rem;
  }
  output {
    min-width: 1.5rem;
    white-space: nowrap;
    font-weight: 620;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .value {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3rem;
    min-height: var(--height);
  }
  /* A field looks like text until it is wanted. */
  .value > :global(:is(input, select, textarea)) {
    flex: 1;
    width: 0;
    min-height: calc(var(--height) - 4px);
    margin-left: -0.4rem;
    padding: 1px 0.35rem;
    border-color: transparent;
    background: var(--panel);
    text-overflow: ellipsis;
  }
  .value > :global(select) {
    padding-left: 0.1rem;
  }
  .value > :global(:is(input, select, textarea):is(:hover, :focus)) {
    border-color: var(--edge);
    background: var(--field);
  }
  .value > :global(textarea) {
    max-height: 9rem;
    resize: none;
    field-sizing: content;
  }
  .value > :global(input::-webkit-calendar-picker-indicator) {
    width: 0.6rem;
  }
</style>
