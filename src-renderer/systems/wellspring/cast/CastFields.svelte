<script lang="ts">
  import { usualPosition } from '#shared/drafts';
  import { capital, distinct, list, namesOf } from '#shared/format';
  import type { Hindrance } from '#shared/model/wellspring';
  import { getTable } from '../../../client/table';
  import Advice from '../../../cast/fields/Advice.svelte';
  import Alterations from '../../../cast/fields/Alterations.svelte';
  import DelayFields from '../../../cast/fields/DelayFields.svelte';
  import OnTargetsFields from '../../../cast/fields/OnTargetsFields.svelte';
  import Prose from '../../../cast/fields/Prose.svelte';
  import TargetField from '../../../cast/fields/TargetField.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Term from '../../../ui/Term.svelte';
  import type { CastFieldsProps } from '../../system';
  import { rollMissing, unlessUsual } from './drafting';
  import Draws from './Draws.svelte';
  import PriceFields from './PriceFields.svelte';
  import { ALTERATION_UNITS } from './units';
  import WordChips from './words/WordChips.svelte';
  import WordsField from './words/WordsField.svelte';

  const HINDRANCES: [Hindrance, string][] = [
    ['distracted', 'Distracted'],
    ['silenced', 'Cannot speak'],
    ['handsFull', 'Hands full'],
  ];

  let { draft = $bindable(), caster, quote, alternatives }: CastFieldsProps<'wellspring'> = $props();

  const table = getTable();
  let wordsField = $state<WordsField>();
  let more = $state(draft.modifier !== 0 || draft.hindrances.length > 0);
  const rules = $derived(table.view.rules);
  /** Tab passes buttons that a reply on its way may take away, and the focus with them. */
  const tabindex = $derived(quote?.typedWords.trim() === draft.words.trim() ? 0 : -1);
  const bystanders = $derived(
    quote?.words
      ? (quote.area?.inside ?? []).filter(
          ({ id }) => id !== caster.id && !quote.targets.some((target) => target.id === id),
        )
      : [],
  );
</script>

<WordsField bind:this={wordsField} bind:words={draft.words} casterId={caster.id} />
<WordChips bind:words={draft.words} known={caster.sheet.wellspring?.words ?? []} />
{#if quote?.words && quote.missing.length > 0}
  <p class="row small">
    <span class="grow fire">No {list(quote.missing.map(capital))} yet.</span>
    <button type="button" class="compact" {tabindex} onclick={() => wordsField?.pick()}>Pick</button>
    <button type="button" class="compact" {tabindex} onclick={() => rollMissing(draft)}>Roll</button>
    <button
      type="button"
      class="compact"
      {tabindex}
      onclick={() => (draft.omitted = distinct([...draft.omitted, ...quote.missing]))}
    >
      Leave out
    </button>
  </p>
{/if}
<Prose label="Effect" placeholder="what it does" bind:value={draft.effect} />
<Prose label="Risks" placeholder="what could go wrong" bind:value={draft.risks} />
<div class="row">
  <h3 class="caption grow"><Term name="Position" /></h3>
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
<TargetField bind:targets={draft.targets} />
<PriceFields bind:draft {quote} />
{#if draft.onTargets || (draft.seconds ?? Infinity) > (rules.times[0]?.seconds ?? 0)}<OnTargetsFields
    bind:onTargets={draft.onTargets}
  />{/if}
<Advice
  lines={[
    ...(quote?.advice ?? []),
    ...(bystanders.length > 0 ? [`Also inside it: ${list(namesOf(bystanders))}.`] : []),
  ]}
/>

<Alterations
  bind:draft
  {quote}
  term="Alterations"
  units={ALTERATION_UNITS}
  presets={rules.presets.map(({ id, reason, amount, unit }) => ({ reason, amount, unit, presetId: id }))}
  suggestions={quote?.suggestions}
/>
{#if quote?.words}<Draws bind:draws={draft.draws} bind:distances={draft.distances} {quote} />{/if}

<div class="row small">
  <span class="grow muted">{quote?.pool.working}</span>
  <span class="muted figure">Sixes needed</span>
  <Stepper label="Sixes needed" bind:value={draft.needed} min={1} max={99} />
</div>
{#if more}
  <div class="row small">
    <span class="grow muted">More or fewer dice</span><Stepper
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
      title="A dice modifier, and hindrances"
      onclick={() => (more = true)}
    >
      Hindered…
    </button>{/if}
</DelayFields>
