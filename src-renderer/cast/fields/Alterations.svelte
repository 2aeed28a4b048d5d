<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import { alteration as text } from '#shared/format/spell';
  import { signed } from '#shared/format/text';
  import type { SpellDraft } from '#shared/model/systems';
  import type { Quote } from '#shared/views/systems';
  import { screen } from '../../client/screen.svelte';
  import { getTable } from '../../client/table';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { toggled } from '../../ui/forms';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { isApplied, keyOf, toggleAlteration } from '../model/alterations';
  import { getCasting } from '../model/casting.svelte';
  import OneOffDialog from './OneOffDialog.svelte';
  import Row from './Row.svelte';

  interface Props {
    draft: SpellDraft;
    quote: Quote | null;
    suggestions?: { presetId: string; why: string }[];
    /** A page of a book can have presets, but no standing or one-off Alterations. */
    isPage?: boolean;
  }

  let { draft, quote, suggestions = [], isPage = false }: Props = $props();

  const table = getTable();
  const casting = getCasting();
  const { units, presets } = $derived(casting.systemOf(draft).alterations);
  const untaken = $derived(presets(table.view.rules).filter((preset) => !isApplied(draft, preset)));
  const [suggestion] = $derived(
    suggestions.flatMap(({ presetId, why }) =>
      untaken.filter((preset) => preset.presetId === presetId).map((preset) => ({ preset, why })),
    ),
  );
  const standing = $derived(isPage ? [] : (quote?.standing ?? []));
  const total = $derived(
    [...draft.alterations, ...standing.flatMap(({ alteration, waived }) => (waived ? [] : alteration))]
      .filter(({ unit }) => unit === units[0][0])
      .reduce((sum, { amount }) => sum + amount, 0),
  );
  const groups = $derived<MenuItem[][]>([
    untaken.map((preset) => ({ label: text(preset), run: () => toggleAlteration(draft, preset) })),
    isPage
      ? []
      : [
          { label: 'Another…', run: () => dialogs.open(OneOffDialog, { draft, opener: dialogs.current }) },
          ...(table.isPast || dialogs.current
            ? []
            : [{ label: 'All Alterations', run: () => screen.openDrawer('Alterations') }]),
        ],
  ]);
</script>

<Row
  label="Alterations"
  group="Alterations"
  cost={{ label: 'Alterations cost', value: total ? signed(total) : '' }}
>
  <div class="wrap">
    <Menu class="quiet compact muted add" align="start" label="Add an Alteration" {groups}>+ Add</Menu>
    {#each standing as { id, alteration } (id)}
      {const waived = $derived(draft.waivedIds.includes(id))}
      <button
        type="button"
        class="chip"
        aria-pressed={!waived}
        title={waived ? 'Waived for this cast' : 'Standing. Click to waive it for this cast.'}
        onclick={() => (draft.waivedIds = toggled(draft.waivedIds, id))}
      >
        <Pin size={11} /><span class="clip">{text(alteration)}{waived ? ' (waived)' : ''}</span>
        {#if table.view.standing.some((each) => each.id === id && each.secret)}<span class="tag">
            secret
          </span>{/if}
      </button>
    {/each}
    {#each draft.alterations as alteration (keyOf(alteration))}
      <button
        type="button"
        class="chip"
        aria-pressed="true"
        title="Click to take it off"
        onclick={() => toggleAlteration(draft, alteration)}
      >
        <span class="clip">{text(alteration)}</span>
      </button>
    {/each}
    {#if suggestion}
      <button
        type="button"
        class="chip suggested muted"
        title="Suggested: {suggestion.why}"
        onclick={() => toggleAlteration(draft, suggestion.preset)}
      >
        <span class="clip">{text(suggestion.preset)}?</span>
      </button>
    {/if}
  </div>
</Row>

<style>
  .wrap {
    gap: 0.2rem;
    min-width: 0;
    padding-block: 0.2rem;
  }
  .wrap > :global(.add) {
    max-width: none;
    margin-left: -0.55rem;
  }
  .suggested {
    border: 1px dashed var(--edge);
    background: none;
  }
</style>
