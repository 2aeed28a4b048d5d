<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { connection } from './connection.svelte';

  /** The button ignores taps at first: the second half of a double tap was meant for what was there before it. */
  const READING_MS = 700;

  /** It is also disabled while the phone is offline. */
  let { disabled, children, ...rest }: HTMLButtonAttributes = $props();

  let isReady = $state(false);
  setTimeout(() => (isReady = true), READING_MS);
</script>

<button {...rest} disabled={disabled || !isReady || connection.state !== 'online'}>
  {@render children?.()}
</button>
