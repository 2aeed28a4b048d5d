<script lang="ts" module>
  export type Lasting = { text: string; secret: boolean };
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import SecretToggle from '../../ui/SecretToggle.svelte';
  import Row from './Row.svelte';

  /** A consequence, which stays on record when the spell is gone. */
  let { lasting = $bindable(), startsSecret }: { lasting: Lasting | null; startsSecret: boolean } = $props();

  let field = $state<HTMLElement>();

  async function begin(): Promise<void> {
    lasting = { text: '', secret: startsSecret };
    await tick();
    field?.focus();
  }
</script>

{#if lasting}
  {const own = $derived(lasting)}
  <Row label="What lasts">
    <textarea
      bind:this={field}
      bind:value={own.text}
      name="lasting"
      aria-label="What lasts of it"
      rows="1"
      dir="auto"></textarea>
    <SecretToggle name="what lasts" secret={own.secret} set={(secret) => (own.secret = secret)} />
  </Row>
{:else}
  <div class="part">
    <button type="button" class="quiet compact muted" onclick={begin}>+ What lasts of it</button>
  </div>
{/if}

<style>
  button {
    margin-left: -0.5rem;
  }
</style>
