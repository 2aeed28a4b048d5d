<script lang="ts">
  import Info from '@lucide/svelte/icons/info';

  let { lines }: { lines: string[] } = $props();
</script>

{#if lines.length > 0}
  <ul class="small muted part" aria-label="Advice">
    {#each lines as line (line)}<li><Info size={12} />{line}</li>{/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: 0.35rem;
  }
  li :global(svg) {
    margin-top: 0.2rem;
  }
</style>
