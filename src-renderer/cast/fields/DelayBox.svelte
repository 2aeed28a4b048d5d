<script lang="ts">
  import { conditionRule } from '#shared/format';
  import type { Delay } from '#shared/model/spell';
  import { getTable } from '../../client/table';
  import { getBoard } from '../../map/board.svelte';
  import Remove from '../../ui/Remove.svelte';
  import SecretToggle from '../../ui/SecretToggle.svelte';
  import ConditionAdder from './ConditionAdder.svelte';
  import HolderFields from './HolderFields.svelte';
  import InZone from './InZone.svelte';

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

<label class="inset">
  <span>Name</span><input bind:value={delay.name} placeholder="for the tracker" autocomplete="off" />
</label>
<HolderFields bind:holder={delay.holder} />
{#if conditions.length > 0}
  <ol>
    {#each conditions as condition, index (condition)}
      <li>
        <div class="row line">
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
        </div>
        <InZone rule={condition.rule} {makerId} />
      </li>
    {/each}
  </ol>
{/if}
<ConditionAdder {conditions} {makerId} add={(condition) => conditions.push(condition)} />

<style>
  .line {
    gap: 0.1rem;
  }
  li .figure {
    min-width: 1.2rem;
    padding-left: 0.2rem;
  }
</style>
