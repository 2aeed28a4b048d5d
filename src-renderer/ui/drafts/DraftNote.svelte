<script lang="ts">
  /** `use` is for a form that has no button of its own to submit it. */
  let { discard, use }: { discard: () => unknown; use?: () => unknown } = $props();
</script>

<p class="wrap small muted" role="status" aria-label="Draft">
  <span>This is your draft from before{use ? ', and is not in use yet' : ''}.</span>
  {#if use}<button type="button" class="compact" onclick={use}>Use the draft</button>{/if}
  <button type="button" class="compact" onclick={discard}>Discard the draft</button>
</p>

<style>
  span {
    flex: 1 1 auto;
  }
</style>
