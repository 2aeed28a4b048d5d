<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Draft } from '#shared/model/systems';
  import { getCasting } from '../model/casting.svelte';
  import type { MenuItem } from '../../ui/Menu.svelte';
  import Remove from '../../ui/Remove.svelte';
  import Term from '../../ui/Term.svelte';
  import DelayBox from './DelayBox.svelte';

  interface Props {
    draft: Draft;
    /** Buttons beside “Delay it”. */
    alternatives: MenuItem[];
    delayable?: boolean;
    /** What the system has to say about conditions. */
    help?: string;
    children?: Snippet;
  }

  let { draft = $bindable(), alternatives, delayable = true, help, children }: Props = $props();

  const casting = getCasting();
  let box = $state<HTMLElement>();

  async function start(): Promise<void> {
    casting.startDelay(draft);
    await tick();
    box?.querySelector('input')?.focus();
    box?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet secrecy()}
  <label class="check small"><input type="checkbox" bind:checked={draft.secret} />Secret</label>
{/snippet}

{#if draft.delay}
  <div class="box stack tight delay" role="group" aria-label="Delay" bind:this={box}>
    <div class="row">
      <h3 class="caption grow">Delayed, on <Term name="Conditions" /></h3>
      {@render children?.()}
      {@render secrecy()}
      <Remove label="Cast at once instead" onclick={() => (draft.delay = null)} />
    </div>
    <DelayBox bind:delay={draft.delay} />
    {#if help}<p class="small muted">{help}</p>{/if}
  </div>
{:else}
  <div class="wrap">
    {@render children?.()}
    {#if delayable}
      <button type="button" class="compact" onclick={start}>Delay it</button>
      {#each alternatives as { label, run } (label)}<button type="button" class="compact" onclick={run}>
          {label}
        </button>{/each}
    {/if}
    <span class="grow"></span>
    {@render secrecy()}
  </div>
{/if}

<style>
  .delay {
    padding: 0.3rem 0.45rem 0.45rem;
    border-color: var(--edge);
  }
  .wrap {
    gap: 0.25rem;
  }
</style>
