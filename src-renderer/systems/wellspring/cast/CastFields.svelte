<script lang="ts">
  import { usualPosition, usualSize } from '#shared/drafts';
  import { capital, dice, duration, list, thaums } from '#shared/format';
  import type { Hindrance } from '#shared/model/wellspring';
  import { ask } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Advice from '../../../declaration/Advice.svelte';
  import Alterations from '../../../declaration/Alterations.svelte';
  import DelayFields from '../../../declaration/DelayFields.svelte';
  import TargetField from '../../../declaration/TargetField.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import { distanceIn, optional, SPELL_DURATION, whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Suggest from '../../../ui/Suggest.svelte';
  import Term from '../../../ui/Term.svelte';
  import type { CastFieldsProps } from '../../system';
  import Draws from './Draws.svelte';
  import { ALTERATION_UNITS } from './units';
  import WordsField from './words/WordsField.svelte';

  const HINDRANCES: [Hindrance, string][] = [
    ['distracted', 'Distracted'],
    ['silenced', 'Cannot speak'],
    ['handsFull', 'Hands full'],
  ];

  let { draft = $bindable(), caster, quote, alternatives }: CastFieldsProps<'wellspring'> = $props();

  const uid = $props.id();
  const table = getTable();

  let wordsField = $state<WordsField>();
  let more = $state(!!draft.risks || draft.modifier !== 0 || draft.hindrances.length > 0);
  const rules = $derived(table.view.rules);

  /** The usual row is kept as `null`, so that the spell follows if another becomes the usual one. */
  const unlessUsual = (id: string | undefined, usual?: { id: string }): string | null =>
    id === usual?.id ? null : (id ?? null);

  async function rollMissing(): Promise<void> {
    draft.words = (await ask('words.fill', { text: draft.words })) ?? draft.words;
  }
</script>

<WordsField bind:this={wordsField} bind:words={draft.words} casterId={caster.id} />
<div class="columns">
  <TargetField bind:target={draft.target} />
  <label class="inset"><span>Effect</span><input bind:value={draft.effect} autocomplete="off" /></label>
</div>

<div class="box price">
  <label for="{uid}-size">Size</label>
  <select
    id="{uid}-size"
    bind:value={
      () => draft.sizeId ?? usualSize(rules)?.id, (id) => (draft.sizeId = unlessUsual(id, usualSize(rules)))
    }
  >
    {#each rules.sizes as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <output aria-label="Size cost">{quote?.price.size}</output>
  <label for="{uid}-feet">Distance</label>
  <ParsedInput
    id="{uid}-feet"
    bind:value={draft.feet}
    format={optional(distanceIn(table.view.units))}
    placeholder={quote?.feetFromMap ? `${table.distance(quote.feet)}, from the map` : table.distance(0)}
  />
  <output aria-label="Distance cost">{quote && (quote.price.distance ?? '?')}</output>
  <label for="{uid}-seconds">Time</label>
  <ParsedInput id="{uid}-seconds" bind:value={draft.seconds} format={SPELL_DURATION} list="{uid}-times" />
  <output aria-label="Time cost">{quote && (quote.price.time ?? '?')}</output>
  <Suggest id="{uid}-times" options={[...rules.times.map(({ seconds }) => seconds), null].map(duration)} />
</div>

{#if quote?.words && quote.missing.length > 0}
  <p class="row small">
    <span class="grow fire">No {list(quote.missing.map(capital))} yet.</span>
    <button type="button" class="compact" onclick={() => wordsField?.pick()}>Pick</button>
    <button type="button" class="compact" onclick={rollMissing}>Roll</button>
  </p>
{/if}
<Advice lines={quote?.advice ?? []} />
<Alterations
  bind:draft
  {quote}
  term="Alterations"
  units={ALTERATION_UNITS}
  presets={rules.presets.map(({ id, reason, amount }) => ({ reason, amount, unit: 'thaums', presetId: id }))}
  suggestions={quote?.suggestions}
/>

<div class="row">
  <h3 class="caption"><Term name="Cost" /></h3>
  <ParsedInput
    class="named"
    bind:value={draft.price}
    format={optional(whole())}
    aria-label="Your price"
    placeholder="Your price"
  />
  <span class="grow muted small">
    {draft.price !== null && quote && quote.price.computed !== null ? `tables: ${quote.price.computed}` : ''}
  </span>
  <output class="cost figure" aria-label="Total cost">
    {quote && (quote.cost === null ? 'No price' : thaums(quote.cost))}
  </output>
</div>
{#if quote}<Draws bind:draws={draft.draws} bind:distances={draft.distances} {quote} />{/if}

<div class="row">
  <h3 class="caption"><Term name="Position" /></h3>
  <span class="grow"></span>
  <Choice
    compact
    label="Position"
    bind:value={
      () => draft.positionId ?? usualPosition(rules)?.id,
      (id) => (draft.positionId = unlessUsual(id, usualPosition(rules)))
    }
    options={rules.positions.map(({ id, name }) => [id, name] as const)}
  />
</div>
<div class="row small">
  <b class="figure">{dice(quote?.pool.dice ?? 0)}</b>
  <span class="grow muted">{quote?.pool.working}</span>
  <span class="muted figure">Sixes</span>
  <Stepper label="Sixes needed" bind:value={draft.needed} min={1} max={99} />
</div>

{#if more}
  <label class="inset"><span>Risks</span><input bind:value={draft.risks} autocomplete="off" /></label>
  <div class="row small">
    <span class="grow muted">Dice modifier</span><Stepper
      label="Dice modifier"
      bind:value={draft.modifier}
      min={-99}
      max={99}
    />
  </div>
  <div class="row small">
    {#each HINDRANCES as [value, text] (value)}
      <label class="check"><input type="checkbox" {value} bind:group={draft.hindrances} />{text}</label>
    {/each}
  </div>
{/if}
<DelayFields bind:draft {alternatives}>
  {#if !more}<button
      type="button"
      class="compact"
      title="Risks, a dice modifier and hindrances"
      onclick={() => (more = true)}
    >
      Risks…
    </button>{/if}
</DelayFields>

<style>
  .price {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 0.4rem;
    padding-block: 0.2rem;
  }
  .price label {
    color: var(--muted);
  }
  .price :global(:is(input, select)) {
    min-height: 24px;
    padding-block: 0;
    border-color: transparent;
    background: var(--panel);
  }
  .price :global(:is(input, select):hover) {
    border-color: var(--edge);
  }
  .price output {
    min-width: 1.4rem;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
  .row :global(.named) {
    width: 6rem;
    min-height: 24px;
    padding-block: 0;
    border-color: var(--line);
    background: none;
    font-size: 0.9rem;
  }
  .cost {
    font-size: 1.45rem;
    font-weight: 680;
    line-height: 1.2;
  }
</style>
