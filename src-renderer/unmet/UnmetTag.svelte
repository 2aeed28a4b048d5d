<script lang="ts">
  let { secret }: { secret: boolean } = $props();
</script>

{#if secret}
  <span class="tag" title="Out of the players’ sight until you reveal it">secret</span>
{:else}
  <span class="tag" title="The players will meet it as soon as they see it on stage, unless you hide it">
    not met
  </span>
{/if}
