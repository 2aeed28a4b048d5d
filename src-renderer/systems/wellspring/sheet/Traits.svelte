<script lang="ts">
  import type { WellspringSheet } from '#shared/model/wellspring';
  import type { Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { notify } from '../../../client/notices.svelte';
  import { editSheet } from '../../../client/sheet';
  import InPlace from '../../../notes/InPlace.svelte';
  import { whole } from '../../../ui/formats';
  import TradeSelect from './TradeSelect.svelte';

  let { character }: { character: CharacterView } = $props();

  const sheet = $derived(character.sheet.wellspring);

  const save = (change: Partial<WellspringSheet>): Promise<Result<unknown>> =>
    editSheet(character, { wellspring: sheet && { ...sheet, ...change } });
  const pick = (change: Partial<WellspringSheet>): unknown =>
    save(change).then((result) => result.ok || notify(result.reason, 'bad'));
</script>

{#if sheet}
  <span class="trade">
    <TradeSelect name="trade" aria-label="Trade" trade={sheet.trade} choose={(trade) => pick({ trade })} />
  </span>
  <span>
    Cast <InPlace
      name="cast {character.id}"
      label="Cast"
      value={sheet.cast}
      format={whole(0, 5)}
      save={(cast) => save({ cast })}
    />
  </span>
  <span>
    Reason <InPlace
      name="reason {character.id}"
      label="Reason"
      value={sheet.reason}
      format={whole(0, 99)}
      save={(reason) => save({ reason })}
    />
  </span>
  <label class="check" title="The Thaumaturgy Knowledge adds a die to the Cast test">
    <input
      name="knowledge"
      type="checkbox"
      bind:checked={() => sheet.knowledge, (knowledge) => pick({ knowledge })}
    />Thaumaturgy
  </label>
{/if}

<style>
  .trade :global(select) {
    min-height: 24px;
    margin-left: -0.35rem;
    padding-block: 0;
    border-color: transparent;
    background: var(--ground);
    field-sizing: content;
  }
  .trade :global(select:hover) {
    border-color: var(--edge);
  }
  input[type='checkbox'] {
    width: 0.9rem;
    height: 0.9rem;
  }
</style>
