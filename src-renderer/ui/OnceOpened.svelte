<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A popup is slow to build, and most are never opened. It stays once it is built, to give the focus back as it closes. */
  let { open, children }: { open: boolean; children: Snippet } = $props();

  let wasOpen = false;
  const isBuilt = $derived.by(() => {
    if (open) wasOpen = true;
    return wasOpen;
  });
</script>

{#if isBuilt}{@render children()}{/if}
