<script lang="ts">
  interface Props {
    /** What is typed here, and what the record has come to say meanwhile. */
    mine: string;
    theirs: string;
    /** Notes can hold both. A name or a figure cannot. */
    canJoin?: boolean;
    keep: (text: string) => unknown;
  }

  let { mine, theirs, canJoin = false, keep }: Props = $props();

  /** The lines that the two share are there once. */
  function both(): string {
    const lines = theirs.split('\n');
    return [...lines, ...mine.split('\n').filter((line) => !lines.includes(line))].join('\n');
  }
</script>

<div class="stack tight small" role="alert">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p class="scroll" tabindex="0">
    <span class="fire">
      This was {theirs ? 'changed' : 'emptied'} while you were typing{theirs ? ', to:' : '.'}
    </span>
    <bdi>{theirs}</bdi>
  </p>
  <div class="wrap">
    {#if canJoin && theirs}
      <button type="button" class="compact primary" onclick={() => keep(both())}>Keep both</button>
    {/if}
    <button type="button" class="compact" onclick={() => keep(mine)}>Keep mine</button>
    <button type="button" class="compact" onclick={() => keep(theirs)}>Keep the change</button>
  </div>
</div>

<style>
  div {
    flex: none;
  }
  p {
    max-height: 4.2em;
  }
  bdi {
    white-space: pre-wrap;
  }
</style>
