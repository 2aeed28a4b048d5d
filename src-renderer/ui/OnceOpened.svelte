<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Builds a popup only when it is first opened, as that is slow. It is then kept, so that it can give the focus back. */
  let { open, children }: { open: boolean; children: Snippet } = $props();

  let wasOpen = false;
  const isBuilt = $derived.by(() => {
    if (open) wasOpen = true;
    return wasOpen;
  });
</script>

{#if isBuilt}{@render children()}{/if}
