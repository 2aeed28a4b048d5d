<script lang="ts">
  import { connection } from './connection.svelte';

  /** After so many, it is more than a passing drop. */
  const MANY_TRIES = 5;
</script>

{#if connection.state === 'replaced'}
  <p class="row band" role="alert">
    <span class="grow">{connection.reason}</span><button onclick={() => connection.connect()}>
      Play here
    </button>
  </p>
{:else if connection.state === 'offline' && connection.view}
  <p class="band" role="alert">
    <b>Offline.</b>
    {#if connection.doubt}
      Your last tap may have got through. You will see when the line is back.
    {:else}
      {connection.reason || 'Trying again…'}
    {/if}
    {#if connection.tries > MANY_TRIES}After a restart, the Director must invite phones again.{/if}
  </p>
{/if}

<style>
  .band {
    color: var(--ground);
    background: var(--ink);
  }
  button {
    color: var(--ink);
  }
</style>
