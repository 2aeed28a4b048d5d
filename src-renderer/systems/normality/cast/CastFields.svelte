<script lang="ts">
  import { dice, distinct } from '#shared/format';
  import type { MagicWord } from '#shared/views/normality';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import { getTable } from '../../../client/table';
  import Advice from '../../../cast/fields/Advice.svelte';
  import Alterations from '../../../cast/fields/Alterations.svelte';
  import DelayFields from '../../../cast/fields/DelayFields.svelte';
  import OnTargetsFields from '../../../cast/fields/OnTargetsFields.svelte';
  import TargetField from '../../../cast/fields/TargetField.svelte';
  import { spellDuration } from '../../../ui/formats';
  import { toggled } from '../../../ui/forms';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import SecretToggle from '../../../ui/SecretToggle.svelte';
  import Suggest from '../../../ui/Suggest.svelte';
  import Term from '../../../ui/Term.svelte';
  import type { CastFieldsProps } from '../../system';
  import { consecrate } from '../sheet/consecrate';
  import Things from './Things.svelte';
  import { ALTERATION_UNITS } from './units';

  let { draft = $bindable(), caster, quote, alternatives, opposed }: CastFieldsProps<'normality'> = $props();

  const table = getTable();
  const casting = getCasting();

  const countering = $derived(draft.dispelId !== null || !caster.sheet.normality);
  const spells = $derived([...table.view.active, ...table.view.waiting]);
  const foci = $derived((!draft.delay && caster.normality?.foci) || []);
  const words = $derived(caster.normality?.magicWords.filter(({ status }) => status === 'known') ?? []);
  const supernal = $derived(
    distinct(words.filter(({ id }) => draft.wordIds.includes(id)).flatMap((word) => word.supernal)),
  );

  const inUse = $derived(draft.supernal ?? quote?.supernal ?? []);

  function toggleWord({ id }: MagicWord): void {
    draft.wordIds = toggled(draft.wordIds, id);
    draft.supernal = null;
  }
</script>

{#if !countering}
  <textarea
    class="title"
    {@attach casting.firstField.attach}
    bind:value={draft.effect}
    aria-label="Effect"
    placeholder="What the spell does"
    rows="1"></textarea>
  {#if draft.wordIds.length === 0}
    <label class="inset">
      <span>Belief</span><input bind:value={draft.belief} list="beliefs" autocomplete="off" />
    </label>
    <Suggest id="beliefs" options={caster.sheet.normality?.beliefs ?? []} />
  {/if}
  <TargetField bind:targets={draft.targets} />
  <label class="inset">
    <span>Lasts</span><ParsedInput
      bind:value={draft.seconds}
      format={spellDuration((seconds) => table.duration(seconds))}
      list="durations"
    />
  </label>
  <Suggest id="durations" options={['instant', '1 hour', '1 day', '1 week', '1 year']} />
{:else}
  <div class="row">
    <label class="inset grow">
      <span>Dispel</span>
      <select
        {@attach casting.firstField.attach}
        bind:value={() => draft.dispelId, (dispelId) => Object.assign(draft, { dispelId, things: null })}
      >
        {#if !spells.some(({ id }) => id === draft.dispelId)}<option value={draft.dispelId}>
            {draft.dispelId ? 'A spell that is over' : 'Choose a spell'}
          </option>{/if}
        {#each spells as { id, name, maker } (id)}<option value={id}>{name}, by {maker.name}</option>{/each}
      </select>
    </label>
    {#if casting.practised.length > 0 && !table.isPast}<button
        type="button"
        onclick={() => casting.clear(draft)}
      >
        Back
      </button>{/if}
  </div>
{/if}

<div class="row">
  <h3 class="caption"><Term name="Things" /></h3>
  <span class="grow muted small">
    {quote?.normality.working}{draft.seconds && draft.dispelId === null ? ', days included' : ''}
  </span>
  <output class="pool figure normality" aria-label="Normality pool">
    {dice(quote?.normality.dice ?? 0)}
  </output>
</div>
<Things bind:things={() => draft.things ?? quote?.things ?? [], (things) => (draft.things = things)}>
  {#each (quote?.targets ?? []).filter(({ id }) => quote?.living.some((each) => each.id === id) || draft.uncountedIds.includes(id ?? '')) as { id, name } (id)}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={
          () => !draft.uncountedIds.includes(id ?? ''),
          () => (draft.uncountedIds = toggled(draft.uncountedIds, id ?? ''))
        }
      />
      <span class="grow clip">{name}, a living target</span>
    </label>
  {/each}
</Things>

<div class="row">
  <h3 class="caption"><Term name="Foci" /></h3>
  <span class="grow clip muted small" title={quote?.casting.working}>{quote?.casting.working}</span>
  <output class="pool figure fire" aria-label="Casting pool">{dice(quote?.casting.dice ?? 0)}</output>
</div>
{#if caster.sheet.normality && (!draft.delay || words.length > 0)}
  <div class="wrap">
    {#each foci as { id, name, carried } (id)}
      <button
        type="button"
        class="compact"
        disabled={!carried}
        title={carried ? undefined : 'Left behind'}
        aria-pressed={draft.focusIds.includes(id)}
        onclick={() => (draft.focusIds = toggled(draft.focusIds, id))}
      >
        {name}
      </button>
    {/each}
    {#each words as word (word.id)}
      <button
        type="button"
        class="compact"
        title={word.definition}
        aria-pressed={draft.wordIds.includes(word.id)}
        onclick={() => toggleWord(word)}
      >
        <span class="muted">Word</span>
        {word.name}
      </button>
    {/each}
    {#if !draft.delay && !table.isPast}<button
        type="button"
        class="compact quiet muted"
        onclick={() => consecrate(caster)}
      >
        + Consecrate
      </button>{/if}
  </div>
  {#each words.filter(({ id, definition }) => definition && draft.wordIds.includes(id)) as { id, name, definition } (id)}<p
      class="small muted"
    >
      <b>{name}</b>
      {definition}
    </p>{/each}
  {#if supernal.length > 0 && !draft.delay}
    <div class="wrap">
      <span class="muted small"><Term name="Supernal foci" /></span>
      {#each supernal as name (name)}
        <button
          type="button"
          class="compact"
          aria-pressed={inUse.includes(name)}
          onclick={() => (draft.supernal = toggled(inUse, name))}
        >
          {name}
        </button>
      {/each}
    </div>
  {/if}
{/if}
{#if !countering && draft.seconds !== 0}<OnTargetsFields bind:onTargets={draft.onTargets} />{/if}
<DelayFields
  bind:draft
  {alternatives}
  delayable={!countering && !opposed}
  help="Each is a casting die, and should be more elaborate than the last. You are the judge."
/>

<Advice lines={quote?.advice ?? []} />
<Alterations
  bind:draft
  {quote}
  term="Normality Alterations"
  units={ALTERATION_UNITS}
  presets={table.view.rules.normalityPresets.map(({ id, ...preset }) => ({ ...preset, presetId: id }))}
/>
<div class="row">
  <label class="inset grow">
    <span>Consequence</span><input
      bind:value={draft.consequence}
      placeholder="what outlasts it"
      autocomplete="off"
    />
  </label>
  <SecretToggle
    name="the consequence"
    secret={draft.secretConsequence}
    set={(secret) => (draft.secretConsequence = secret)}
  />
</div>

<style>
  textarea {
    max-height: 9rem;
    padding: 0.25rem 0.7rem;
    resize: none;
    field-sizing: content;
  }
  .pool {
    font-size: 1.25rem;
    font-weight: 680;
  }
</style>
