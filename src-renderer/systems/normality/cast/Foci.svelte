<script lang="ts">
  import { dice, distinct } from '#shared/format/text';
  import type { MagicWord } from '#shared/views/normality';
  import Row from '../../../cast/fields/Row.svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { CastFieldsProps } from '../../../cast/model/system';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import { toggled } from '../../../ui/forms';
  import { consecrate } from '../sheet/consecrate';

  let { spell, caster, quote }: CastFieldsProps<'normality'> = $props();

  const casting = getCasting();

  const { draft } = $derived(spell);
  const foci = $derived((!draft.delay && caster.normality?.foci) || []);
  const words = $derived(caster.normality?.magicWords.filter(({ status }) => status === 'known') ?? []);
  const spoken = $derived(words.filter(({ id }) => draft.wordIds.includes(id)));
  const supernal = $derived(draft.delay ? [] : distinct(spoken.flatMap((word) => word.supernal)));
  const inUse = $derived(draft.supernal ?? quote?.supernal ?? []);
  /** Only on the panel itself: its dialog would replace another, and a correction cannot use a later focus. */
  const mayConsecrate = $derived(
    spell === casting.spell && !dialogs.current && !!caster.normality && !draft.delay,
  );

  function toggleWord({ id }: MagicWord): void {
    draft.wordIds = toggled(draft.wordIds, id);
    draft.supernal = null;
  }
</script>

<Row label="With" group="Foci" cost={{ label: 'Casting pool', value: dice(quote?.casting.dice ?? 0) }}>
  <div class="wrap" title={quote?.casting.working}>
    {#each foci as { id, name, carried } (id)}
      <button
        type="button"
        class="chip"
        disabled={!carried}
        title={carried ? undefined : 'Left behind'}
        aria-pressed={draft.focusIds.includes(id)}
        onclick={() => (draft.focusIds = toggled(draft.focusIds, id))}
      >
        <span class="clip">{name}</span>
      </button>
    {/each}
    {#each words as word (word.id)}
      <button
        type="button"
        class="chip"
        title={word.definition}
        aria-pressed={draft.wordIds.includes(word.id)}
        onclick={() => toggleWord(word)}
      >
        <span class="muted">Word</span>
        <span class="clip">{word.name}</span>
      </button>
    {/each}
    {#if foci.length + words.length === 0}
      <span class="muted small">{quote?.casting.working || 'No focus yet'}</span>
      {#if mayConsecrate}
        <button type="button" class="quiet compact muted" onclick={() => consecrate(caster)}>
          + Consecrate
        </button>
      {/if}
    {/if}
  </div>
  {#each spoken.filter(({ definition }) => definition) as { id, name, definition } (id)}
    <p class="small muted"><b>{name}</b> {definition}</p>
  {/each}
</Row>
{#if supernal.length > 0}
  <Row label="Supernal" group="Supernal foci">
    <div class="wrap">
      {#each supernal as name (name)}
        <button
          type="button"
          class="chip"
          aria-pressed={inUse.includes(name)}
          onclick={() => (draft.supernal = toggled(inUse, name))}
        >
          <span class="clip">{name}</span>
        </button>
      {/each}
    </div>
  </Row>
{/if}

<style>
  .wrap {
    gap: 0.2rem;
    width: 100%;
    padding-block: 0.2rem;
  }
</style>
