<script lang="ts">
  let { secret }: { secret: boolean } = $props();
</script>

{#if secret}
  <span class="tag" title="Out of the players’ sight until you reveal it">secret</span>
{:else}
  <span class="tag" title="Unknown to the players until seen on stage, or until you reveal it">not met</span>
{/if}
