<script lang="ts">
  import type { TokenView } from '#shared/views/map';
  import { getTable } from '../client/table';
  import { fall, isAtLimit, leavesBody } from './actions';

  let { token }: { token: TokenView } = $props();

  const table = getTable();
</script>

{#if isAtLimit(token)}
  <span class="row">
    <button type="button" class="compact bad" aria-label="{token.name} falls" onclick={() => fall(token)}>
      Falls?
    </button>
    {#if leavesBody(token, table)}
      <button
        type="button"
        class="compact"
        title="It falls and leaves no warm body to draw on, as a skeleton would"
        aria-label="No body for {token.name}"
        onclick={() => fall(token, false)}
      >
        No body
      </button>
    {/if}
  </span>
{/if}

<style>
  .row {
    gap: 0.15rem;
    min-width: 0;
  }
</style>
