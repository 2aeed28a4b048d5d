<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Clock from '@lucide/svelte/icons/clock';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { capital, conditionRule, joined, list } from '#shared/format';
  import type { ConditionView } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { prompt } from '../ui/prompt';
  import SecretToggle from '../ui/SecretToggle.svelte';
  import KnownAs from '../unmet/KnownAs.svelte';

  let { condition }: { condition: ConditionView } = $props();

  const table = getTable();
  const { id, text, rule, holds, note, broken, sharedWith, secret } = $derived(condition);
  const aside = $derived(joined([note, sharedWith.length > 0 && `shared with ${list(sharedWith)}`]));
  const Icon = $derived(holds ? Check : rule.kind === 'near' ? MapPin : Clock);

  function reword(): void {
    const conditionId = id;
    prompt({
      draft: `condition ${conditionId}`,
      title: 'Reword the condition',
      label: 'Condition',
      action: 'Reword',
      value: text,
      submit: (text) => store.send('condition.reword', { conditionId, text }),
    });
  }

  async function tick(box: HTMLInputElement): Promise<void> {
    if (!(await store.run('condition.tick', { conditionId: id, ticked: box.checked }))) box.checked = holds;
  }
</script>

{#snippet words()}
  <span class="grow">
    <span class={['text', holds ? 'muted' : 'missing']}>{text}</span>
    {#if aside}<span class={['small aside', broken ? 'bad' : 'muted']}>{aside}</span>{/if}
  </span>
{/snippet}

<li class="row">
  {#if rule.kind === 'manual'}
    <label class="check grow">
      <input type="checkbox" checked={holds} onchange={(event) => tick(event.currentTarget)} />
      {@render words()}
    </label>
  {:else}
    <div class="check grow follows" title={capital(conditionRule(rule, table.view.units))}>
      <Icon size="1.1rem" class="muted" role="img" aria-label={holds ? 'Holds' : 'Does not hold'} />
      {@render words()}
    </div>
  {/if}
  <KnownAs thing={{ id, name: text }} />
  <span class="row tools">
    <button class="quiet compact icon muted" aria-label="Reword {text}" title="Reword it" onclick={reword}>
      <Pencil size={13} />
    </button>
    <SecretToggle name={text} {secret} set={(secret) => store.run('secret.set', { id, secret })} />
  </span>
</li>

<style>
  li,
  .check {
    align-items: start;
  }
  li,
  .tools {
    gap: 0;
  }
  .check {
    gap: 0.6rem;
    padding-top: 0.2rem;
  }
  .check > :global(:is(input, svg)) {
    margin-top: 0.15rem;
  }
  input {
    accent-color: var(--edge);
  }
  .follows {
    cursor: default;
  }
  .text {
    margin-right: 0.3rem;
  }
  /* A bolder face would be wider, and a tick could then move the rows below. */
  .missing {
    -webkit-text-stroke: 0.04em;
  }
  .aside {
    display: inline-block;
  }
  @media (hover: hover) {
    li:not(:hover, :focus-within) .tools > :global(:not(.normality)) {
      opacity: 0;
    }
  }
</style>
