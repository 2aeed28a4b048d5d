<script lang="ts">
  import { unlessUsual, usualPosition } from '#shared/blanks';
  import type { Hindrance } from '#shared/model/wellspring';
  import Advice from '../../../cast/fields/Advice.svelte';
  import Alterations from '../../../cast/fields/Alterations.svelte';
  import CommonExtras from '../../../cast/fields/CommonExtras.svelte';
  import DelayFields from '../../../cast/fields/DelayFields.svelte';
  import TextRow from '../../../cast/fields/TextRow.svelte';
  import Row from '../../../cast/fields/Row.svelte';
  import type { CastFieldsProps } from '../../../cast/model/system';
  import { getTable } from '../../../client/table';
  import Choice from '../../../ui/Choice.svelte';
  import { optional, whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import AimFields from './AimFields.svelte';
  import Draws from './Draws.svelte';
  import PriceFields from './PriceFields.svelte';

  const HINDRANCES: [Hindrance, string][] = [
    ['distracted', 'Distracted'],
    ['silenced', 'Cannot speak'],
    ['handsFull', 'Hands full'],
  ];

  let { spell, quote, isPage }: CastFieldsProps<'wellspring'> = $props();

  const table = getTable();
  const { draft } = $derived(spell);
  const rules = $derived(table.view.rules);

  // A spell beyond the last row of the price tables has no price until the Director fixes one.
  $effect(() => {
    if (quote && quote.feet !== null && quote.price.computed === null && quote.words)
      spell.show('Fixed price');
  });
</script>

<DelayFields {spell} />
{#if !isPage}<AimFields bind:draft={() => draft, () => {}} {quote} />{/if}
<PriceFields bind:draft={() => draft, () => {}} {quote} />
<Alterations {draft} {quote} {isPage} suggestions={quote?.suggestions} />
{#if !isPage}{#key draft}<Draws
      bind:draws={draft.draws}
      bind:distances={draft.distances}
      {quote}
    />{/key}{/if}
<TextRow name="effect" label="Effect" placeholder="what it does" bind:value={draft.effect} />
{#if !isPage}<TextRow name="risks" label="Risks" placeholder="what could go wrong" bind:value={draft.risks} />
  <Row label="Position">
    <Choice
      name="position"
      compact
      label="Position"
      bind:value={
        () => draft.positionId ?? usualPosition(rules)?.id,
        (id) => (draft.positionId = unlessUsual(id, usualPosition(rules)))
      }
      options={rules.positions.map(({ id, name }) => [id, name] as const)}
    />
  </Row>{/if}

{#if spell.shows('Other Words')}
  <Row label="Words">
    <input
      name="words"
      aria-label="Words"
      bind:value={draft.words}
      placeholder="any, in any order"
      autocomplete="off"
    />
  </Row>
{/if}
{#if spell.shows('Fixed price')}
  <Row label="Fixed price">
    <ParsedInput
      name="price"
      aria-label="Fixed price"
      bind:value={draft.price}
      format={optional(whole())}
      placeholder="none: go by the tables"
    />
  </Row>
{/if}
{#if spell.shows('Sixes needed')}
  <Row label="Sixes">
    <Stepper name="needed" label="Sixes needed" bind:value={draft.needed} min={1} max={99} />
    <span class="muted small">needed</span>
  </Row>
{/if}
{#if spell.shows('More or fewer dice')}
  <Row label="Dice">
    <Stepper name="modifier" label="Dice modifier" bind:value={draft.modifier} min={-99} max={99} />
    <span class="muted small grow clip" title={quote?.pool.working}>{quote?.pool.working}</span>
  </Row>
{/if}
{#if spell.shows('Hindered')}
  <Row label="Hindered">
    {#each HINDRANCES as [value, text] (value)}
      <label class="check small">
        <input name="hindrance" type="checkbox" {value} bind:group={draft.hindrances} />{text}
      </label>
    {/each}
  </Row>
{/if}
<CommonExtras {spell} />
<Advice lines={quote?.advice ?? []} />
