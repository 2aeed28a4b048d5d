<script lang="ts">
  import type { TokenView } from '#shared/views/map';
  import { getTable } from '../client/table';
  import { fall, isSpent, leavesBody } from './actions';

  /** `isNamed` is for a place where the token's name is not beside the buttons. */
  let { token, isNamed = false }: { token: TokenView; isNamed?: boolean } = $props();

  const table = getTable();
</script>

{#if isSpent(token)}
  <span class="row">
    <button type="button" class="compact bad" aria-label="{token.name} falls" onclick={() => fall(token)}>
      <span class="clip">{isNamed ? `${token.name} falls?` : 'Falls?'}</span>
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
