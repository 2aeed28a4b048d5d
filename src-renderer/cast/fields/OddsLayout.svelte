<script lang="ts">
  import type { Snippet } from 'svelte';

  /** How each system lays out its odds. The children state the worst case. */
  let { headline, chances, children }: { headline: Snippet; chances: Snippet; children: Snippet } = $props();
</script>

<div role="group" aria-label="Odds">
  <div class="row">
    <span class="title grow figure">{@render headline()}</span>
    <span class="figure chances">{@render chances()}</span>
  </div>
  <p>{@render children()}</p>
</div>

<style>
  .row {
    align-items: last baseline;
  }
  .title {
    font-size: 2.9rem;
    font-variant-numeric: lining-nums;
    line-height: 1;
  }
  .chances {
    line-height: 1.2;
    text-align: right;
  }
  p {
    min-height: 1.7rem;
  }
  p :global(b) {
    font-size: 1.15rem;
  }
</style>
