<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pin from '@lucide/svelte/icons/pin';
  import { alteration as text } from '#shared/format';
  import type { Alteration, ChosenAlteration } from '#shared/model/spell';
  import type { Draft } from '#shared/model/systems';
  import type { Quote } from '#shared/views/systems';
  import { perform } from '../../client/actions';
  import { getTable } from '../../client/table';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { toggled } from '../../ui/forms';
  import type { GLOSSARY } from '../../ui/glossary';
  import Term from '../../ui/Term.svelte';
  import OneOffDialog from './OneOffDialog.svelte';
  import type { AlterationUnits } from './units';

  interface Props {
    draft: Draft;
    quote: Quote | null;
    term: keyof typeof GLOSSARY;
    units: AlterationUnits;
    presets: ChosenAlteration[];
    suggestions?: { presetId: string; why: string }[];
  }

  let { draft = $bindable(), quote, term, units, presets, suggestions = [] }: Props = $props();

  const table = getTable();

  const keyOf = (alteration: ChosenAlteration): string => alteration.presetId ?? text(alteration);
  const applied = (wanted: ChosenAlteration): boolean =>
    draft.alterations.some((each) => keyOf(each) === keyOf(wanted));
  const untaken = $derived(
    presets.flatMap((preset) =>
      suggestions
        .filter(({ presetId }) => presetId === preset.presetId && !applied(preset))
        .map(({ why }) => ({ ...preset, why })),
    ),
  );

  function set(alteration: ChosenAlteration, on: boolean): void {
    draft.alterations = [
      ...draft.alterations.filter((each) => keyOf(each) !== keyOf(alteration)),
      ...(on ? [{ ...alteration }] : []),
    ];
  }

  /** One that was just kept as a preset follows that preset. */
  const add = (made: Alteration): void =>
    set(presets.find((each) => text(each) === text(made)) ?? { ...made, presetId: null }, true);
</script>

<div class="stack tight" role="group" aria-label="Alterations">
  <div class="row head">
    <h3 class="caption grow">
      <Term name={term} text="Alterations" />
    </h3>
    {#if !table.isPast}<button type="button" class="quiet compact muted" onclick={() => perform('standing')}>
        Make one last…
      </button>{/if}
  </div>
  <div class="wrap">
    {#each quote?.standing ?? [] as { id, alteration } (id)}
      {const waived = $derived(draft.waivedIds.includes(id))}
      <button
        type="button"
        class="compact"
        aria-pressed={!waived}
        title={waived ? 'Waived for this cast' : 'Standing. Click to waive it for this cast.'}
        onclick={() => (draft.waivedIds = toggled(draft.waivedIds, id))}
      >
        <Pin size={11} />{text(alteration)}{waived ? ' (waived)' : ''}
        {#if table.view.standing.some((each) => each.id === id && each.secret)}<span class="tag">
            secret
          </span>{/if}
      </button>
    {/each}
    {#each [...presets, ...draft.alterations.filter(({ presetId }) => !presets.some((each) => each.presetId === presetId))] as alteration (keyOf(alteration))}
      <button
        type="button"
        class="compact"
        aria-pressed={applied(alteration)}
        onclick={() => set(alteration, !applied(alteration))}
      >
        {text(alteration)}
      </button>
    {/each}
    <button
      type="button"
      class="compact"
      onclick={() => dialogs.open(OneOffDialog, { system: draft.system, units, add })}
    >
      + Other
    </button>
  </div>
  {#each untaken as { reason, why } (reason)}
    <p class="small muted suggestion"><Lightbulb size={12} /> Consider <b>{reason}</b>: {why}</p>
  {/each}
</div>

<style>
  .head {
    margin: -0.15rem -0.5rem -0.2rem 0;
  }
  .wrap {
    gap: 0.25rem;
  }
  .suggestion :global(svg) {
    vertical-align: -0.1rem;
  }
</style>
