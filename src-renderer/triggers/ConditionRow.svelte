<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Clock from '@lucide/svelte/icons/clock';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { conditionRule } from '#shared/format/spell';
  import { capital, joined, list } from '#shared/format/text';
  import type { ConditionView } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { prompt } from '../ui/prompt';
  import SecretToggle from '../ui/SecretToggle.svelte';
  import KnownAs from '../unmet/KnownAs.svelte';

  /** A row that `leads` its card is bold. Ticking it does not change that, as another weight could rewrap it and move the rows below. */
  let { condition, leads }: { condition: ConditionView; leads: boolean } = $props();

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
    <span class={['text', { muted: holds, leads }]}>{text}</span>
    {#if aside}<span class={['small aside', broken ? 'bad' : 'muted']}>{aside}</span>{/if}
  </span>
{/snippet}

<li class="row">
  {#if rule.kind === 'manual'}
    <label class="check grow">
      <input
        type="checkbox"
        name="holds {id}"
        checked={holds}
        onchange={(event) => tick(event.currentTarget)}
      />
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
    padding-block: 0.22rem;
  }
  .check > :global(:is(input, svg)) {
    margin-top: 0.15rem;
  }
  input {
    display: grid;
    place-content: center;
    padding: 0;
    border-color: var(--muted);
    border-radius: 0.28rem;
    background: none;
    appearance: none;
  }
  input:checked {
    border-color: var(--edge);
    background: var(--edge);
  }
  input:checked::before {
    width: 0.32rem;
    height: 0.58rem;
    border: solid var(--ink);
    border-width: 0 1.5px 1.5px 0;
    translate: 0 -1px;
    rotate: 45deg;
    content: '';
  }
  .follows {
    cursor: default;
  }
  .text {
    margin-right: 0.3rem;
  }
  .leads {
    font-weight: 620;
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
