<script lang="ts">
  import Row from '../../../cast/fields/Row.svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { CastFieldsProps } from '../../../cast/model/system';
  import { getTable } from '../../../client/table';
  import { isCountermagic } from './drafting';

  let { spell, caster }: CastFieldsProps<'normality'> = $props();

  const table = getTable();
  const casting = getCasting();
  const { draft } = $derived(spell);
  const spells = $derived([...table.view.active, ...table.view.waiting]);

  /** To the spell that the countermagic took the place of, if there was one. */
  function back(): void {
    const [latest] = casting.spells.asideOf(caster.id);
    const { system } = draft;
    casting.clear(draft);
    if (latest?.draft.system === system) casting.bringBack(latest);
  }
</script>

{#if isCountermagic(draft, caster)}
  <Row label="Dispel">
    <select
      name="dispel {caster.id}"
      aria-label="Dispel"
      bind:value={() => draft.dispelId, (dispelId) => Object.assign(draft, { dispelId, things: null })}
    >
      {#if !spells.some(({ id }) => id === draft.dispelId)}<option value={draft.dispelId}>
          {draft.dispelId ? 'A spell that is over' : 'Choose a spell'}
        </option>{/if}
      {#each spells as { id, name, maker } (id)}<option value={id}>{name}, by {maker.name}</option>{/each}
    </select>
    {#if casting.practised.length > 0 && !table.isPast}
      <button type="button" class="compact" onclick={back}>Back</button>
    {/if}
  </Row>
{:else}
  <textarea
    class="title"
    bind:value={draft.effect}
    name="effect {caster.id}"
    aria-label="Effect"
    placeholder="What the spell does"
    rows="1"></textarea>
{/if}

<style>
  textarea {
    width: calc(100% + 0.8rem);
    max-height: 9rem;
    margin: 0.1rem -0.4rem 0.2rem;
    padding: 0.25rem 0.35rem;
    border-color: transparent;
    background: none;
    resize: none;
    field-sizing: content;
  }
  textarea:is(:hover, :focus) {
    border-color: var(--edge);
    background: var(--field);
  }
</style>
