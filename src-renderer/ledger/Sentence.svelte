<script lang="ts">
  import type { Snippet } from 'svelte';
  import { dayOf, joined, list, timeOfDay } from '#shared/format';
  import type { Line, Description } from '#shared/views/ledger';
  import { directionOf } from '../ui/right-to-left';

  /** `clipped` keeps it to one line, without the day, and `collapsed` to three. */
  let {
    line,
    clipped = false,
    collapsed = false,
    children,
  }: {
    line: Description & Partial<Pick<Line, 'status' | 'audience' | 'note'>>;
    clipped?: boolean;
    collapsed?: boolean;
    /** The disc of whoever it is about. */
    children?: Snippet;
  } = $props();
  const crossedOut = $derived(line.status !== undefined && line.status !== 'live');
</script>

<span class={['muted figure', { dated: !clipped }]}>
  {clipped ? '' : `Day ${dayOf(line.clock)}, `}{clipped && line.round
    ? `Round ${line.round}`
    : timeOfDay(line.clock)}
</span>
{#if children}<span class="disc">{@render children()}</span>{/if}
<span class={['grow text', { clip: clipped, clamp: collapsed }]}>
  <span class={{ crossedOut }}>
    <b>{line.subject}</b>
    <span dir={line.note === line.text ? directionOf(line.text) : undefined}>{line.text}</span>
  </span>
  {#if line.aside || line.after.length > 0}<span class="muted">
      · {joined([line.aside, ...line.after])}
    </span>{/if}
</span>
{#if line.audience?.toldTo.length}
  <span class="tag" title="The table was not told of it">only {list(line.audience.toldTo)}</span>
{:else if line.audience && !line.audience.isTold}
  <span class="tag" title="The players were not told of it">untold</span>
{:else if line.audience?.theirs}
  <span class="tag" title="They read: {line.audience.theirs}">partly told</span>
{/if}
{#if line.corrected}<span class="tag">corrected</span>{/if}
{#if crossedOut}<span class="tag">{line.status}</span>{/if}
{#if line.verdict}<span class="{line.verdict.tone} clip verdict">{line.verdict.text}</span>{/if}

<style>
  .figure {
    flex: none;
    margin-right: 0.4rem;
  }
  .disc {
    flex: none;
    align-self: flex-start;
    width: 1.25rem;
    margin: 0.08rem 0 0 -0.3rem;
  }
  :global(.choice) > .disc:has(+ .clip) {
    align-self: center;
  }
  .dated {
    min-width: 6.2rem;
  }
  .text:not(.clip) {
    white-space: pre-line;
  }
  .crossedOut {
    color: var(--muted);
    text-decoration: line-through;
  }
  .verdict {
    flex: none;
    max-width: 35%;
  }
</style>
