<script lang="ts">
  import type { Snippet } from 'svelte';
  import { conditionRule } from '#shared/format';
  import type { Draft } from '#shared/model/systems';
  import { getCasting } from '../casting/casting.svelte';
  import { getTable } from '../client/table';
  import type { MenuItem } from '../ui/Menu.svelte';
  import Remove from '../ui/Remove.svelte';
  import SecretToggle from '../ui/SecretToggle.svelte';
  import Term from '../ui/Term.svelte';
  import ConditionAdder from './ConditionAdder.svelte';
  import HolderFields from './HolderFields.svelte';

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

  const table = getTable();
  const casting = getCasting();
</script>

{#snippet secrecy()}
  <label class="check small"><input type="checkbox" bind:checked={draft.secret} />Secret</label>
{/snippet}

{#if draft.delay}
  {const { conditions } = $derived(draft.delay)}
  <div class="box stack tight delay" role="group" aria-label="Delay">
    <div class="row">
      <h3 class="caption grow">Delayed, on <Term name="Conditions" /></h3>
      {@render children?.()}
      {@render secrecy()}
      <Remove label="Cast at once instead" onclick={() => (draft.delay = null)} />
    </div>
    <label class="inset">
      <span>Name</span><input
        bind:value={draft.delay.name}
        placeholder="for the tracker"
        autocomplete="off"
      />
    </label>
    <HolderFields bind:holder={draft.delay.holder} />
    {#if conditions.length > 0}
      <ol>
        {#each conditions as condition, index (condition)}
          <li class="row">
            <span class="muted figure">{index + 1}</span>
            <span class="grow">
              {condition.text}
              <span class="muted small">
                {condition.sharedId ? 'shared' : conditionRule(condition.rule, table.view.units)}
              </span>
            </span>
            {#if !condition.sharedId}<SecretToggle
                name={condition.text}
                secret={condition.secret}
                set={(secret) => (condition.secret = secret)}
              />{/if}
            <Remove label="Remove {condition.text}" onclick={() => conditions.splice(index, 1)} />
          </li>
        {/each}
      </ol>
    {/if}
    <ConditionAdder {conditions} add={(condition) => conditions.push(condition)} />
    {#if help}<p class="small muted">{help}</p>{/if}
  </div>
{:else}
  <div class="wrap">
    {@render children?.()}
    {#if delayable}
      <button type="button" class="compact" onclick={() => casting.startDelay(draft)}>Delay it</button>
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
  li {
    gap: 0.1rem;
  }
  li .figure {
    min-width: 1.2rem;
    padding-left: 0.2rem;
  }
</style>
