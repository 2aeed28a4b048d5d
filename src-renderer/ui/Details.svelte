<script lang="ts">
  import type { Detail } from '#shared/views/ledger';

  let { rows }: { rows: Detail[] } = $props();
</script>

{#if rows.length > 0}
  <dl>
    {#each rows as { label, text }, index (index)}
      <dt class="muted">{label}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.15rem 0.9rem;
  }
  dd {
    white-space: pre-line;
  }
</style>
