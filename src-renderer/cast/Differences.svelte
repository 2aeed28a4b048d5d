<script lang="ts">
  import type { CorrectionPreview } from '#shared/views/correction';
  import LooseEnds from './LooseEnds.svelte';

  let { preview, mendIds = $bindable() }: { preview: CorrectionPreview; mendIds: string[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['box stack tight scroll small', { asks: preview.looseEnds.length > 0 }]}
  role="status"
  aria-label="The difference"
  tabindex="0"
>
  {#each preview.unrolled as line (line)}<p class="fire">
      {line} Type the dice, or the app rolls them all anew.
    </p>{/each}
  <LooseEnds looseEnds={preview.looseEnds} bind:mendIds />
  {#if preview.done.length > 0}<p><b class="good">Now</b> {preview.done.join('; ')}</p>{/if}
  {#if preview.moot.length > 0}<p><b class="fire">No longer counts</b> {preview.moot.join('; ')}</p>{/if}
  {#each preview.changes as { label, before, after } (label)}
    <p>
      <b>{label}</b>
      {after || 'None'}
      {#if before}<span class="muted">(was {before})</span>{/if}
    </p>
  {:else}
    {#if preview.done.length + preview.unrolled.length === 0}<p class="muted">
        Change what was wrong. The difference shows here, and the dice stay unless their pool changes.
      </p>{/if}
  {/each}
</div>

<style>
  .box {
    max-height: 24vh;
    background: var(--ground);
  }
  .asks {
    max-height: 38vh;
  }
</style>
