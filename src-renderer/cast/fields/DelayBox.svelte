<script lang="ts">
  import { conditionRule } from '#shared/format/spell';
  import type { Delay } from '#shared/model/spell';
  import { getTable } from '../../client/table';
  import { getBoard } from '../../map/board.svelte';
  import Remove from '../../ui/Remove.svelte';
  import SecretToggle from '../../ui/SecretToggle.svelte';
  import ConditionField from './ConditionField.svelte';
  import HolderFields from './HolderFields.svelte';
  import InZone from './InZone.svelte';
  import Row from './Row.svelte';

  let { delay = $bindable(), makerId }: { delay: Delay; makerId: string | null } = $props();

  const table = getTable();
  const board = getBoard();
  const { conditions } = $derived(delay);

  $effect(() =>
    board.sketch(
      'conditions',
      conditions.map(({ text, rule }) => ({ text, rule: $state.snapshot(rule) })),
    ),
  );
</script>

{#if conditions.length > 0}
  <ol aria-label="Conditions">
    {#each conditions as condition, index (condition)}
      <li>
        <div class="row line">
          <span class="muted figure">{index + 1}</span>
          <span class="grow">
            {condition.text}
            <span class="muted small">
              {condition.sharedId
                ? 'shared'
                : conditionRule(condition.rule, table.view.units) || 'you tick it'}
            </span>
          </span>
          {#if !condition.sharedId}<SecretToggle
              name={condition.text}
              secret={condition.secret}
              set={(secret) => (condition.secret = secret)}
            />{/if}
          <Remove label="Remove {condition.text}" onclick={() => conditions.splice(index, 1)} />
        </div>
        <InZone rule={condition.rule} {makerId} />
      </li>
    {/each}
  </ol>
{/if}
<ConditionField {conditions} {makerId} add={(condition) => conditions.push(condition)} />
<Row label="Name">
  <input
    name="name"
    aria-label="Name"
    bind:value={delay.name}
    placeholder="as the players may learn it"
    autocomplete="off"
  />
</Row>
<HolderFields bind:holder={delay.holder} />

<style>
  .line {
    align-items: baseline;
    gap: 0.1rem;
  }
  .line > :global(button) {
    align-self: start;
    margin-top: -0.15rem;
  }
  .small {
    display: inline-block;
  }
  li {
    margin-bottom: 0.2rem;
  }
  li .figure {
    min-width: 1.2rem;
    padding-left: 0.2rem;
  }
</style>
