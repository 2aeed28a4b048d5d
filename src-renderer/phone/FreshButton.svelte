<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  /** It appears under the finger, so it waits: the second half of a double tap was meant for what was there before. */
  const READING_MS = 700;

  let { disabled, children, ...rest }: HTMLButtonAttributes = $props();

  let isReady = $state(false);
  setTimeout(() => (isReady = true), READING_MS);
</script>

<button {...rest} disabled={disabled || !isReady}>{@render children?.()}</button>
