<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pin from '@lucide/svelte/icons/pin';
  import { alteration as text, distinct } from '#shared/format';
  import type { Alteration, Draft } from '#shared/model/spell';
  import type { Quote } from '#shared/views/quote';
  import { perform } from '../client/actions';
  import { dialogs } from '../ui/dialogs.svelte';
  import { toggled } from '../ui/forms';
  import type { GLOSSARY } from '../ui/glossary';
  import Term from '../ui/Term.svelte';
  import OneOffDialog from './OneOffDialog.svelte';
  import type { AlterationUnits } from './units';

  interface Props {
    draft: Draft;
    quote: Quote | null;
    term: keyof typeof GLOSSARY;
    units: AlterationUnits;
    presets: Alteration[];
    suggestions?: { reason: string; why: string }[];
  }

  let { draft = $bindable(), quote, term, units, presets, suggestions = [] }: Props = $props();

  const applied = (wanted: Alteration): boolean =>
    draft.alterations.some((each) => text(each) === text(wanted));
  const untaken = $derived(
    suggestions.filter(({ reason }) => !draft.alterations.some((each) => each.reason === reason)),
  );

  function set(alteration: Alteration, on: boolean): void {
    draft.alterations = [
      ...draft.alterations.filter((each) => text(each) !== text(alteration)),
      ...(on ? [{ ...alteration }] : []),
    ];
  }
</script>

<div class="stack tight" role="group" aria-label="Alterations">
  <div class="row head">
    <h3 class="caption grow">
      <Term name={term} text="Alterations" />
    </h3>
    <button type="button" class="quiet compact muted" onclick={() => perform('standing')}>
      Standing and granted
    </button>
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
      </button>
    {/each}
    {#each distinct([...presets, ...draft.alterations], text) as alteration (text(alteration))}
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
      onclick={() => dialogs.open(OneOffDialog, { units, add: (made) => set(made, true) })}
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
