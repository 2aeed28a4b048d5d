<script lang="ts">
  import type { Snippet } from 'svelte';

  /** An error boundary: a fault in its children takes nothing else down. `name` is what the message calls them. */
  let { name, children }: { name: string; children: Snippet } = $props();
</script>

<svelte:boundary onerror={(error) => console.error(error)}>
  {@render children()}

  {#snippet failed(_, reset)}
    <div class="empty stack grow" role="alert">
      <h1 class="title">{name} hit a fault</h1>
      <p>Nothing was lost: the campaign is kept outside the window.</p>
      <div class="wrap">
        <button class="primary" onclick={reset}>Try again</button>
        <button onclick={() => location.reload()}>Reload the screen</button>
      </div>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  .wrap {
    justify-content: center;
  }
</style>
