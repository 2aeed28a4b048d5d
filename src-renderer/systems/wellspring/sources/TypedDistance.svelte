<script lang="ts">
  import type { Reach } from '#shared/views/map';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { FormDraft } from '../../../ui/drafts/form-draft';
  import { getDrafts } from '../../../ui/drafts/store.svelte';
  import { distanceIn, optional } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import { noDistance } from './no-distance';

  let { source, casterId }: { source: Reach; casterId: string } = $props();

  const table = getTable();

  let typed = $derived(source.typed ? source.feet : null);

  const drafts = getDrafts();
  const name = $derived(`distance ${source.id} ${casterId}`);
  const kept = $derived(new FormDraft(drafts, name));

  function set(feet: number | null): void {
    kept.discard();
    if (feet === typed) return;
    typed = feet;
    void store.run('source.distance', { sourceId: source.id, characterId: casterId, feet });
  }
</script>

<span data-draft={name} {@attach kept.attach}>
  <ParsedInput
    name="feet"
    lazy
    bind:value={() => typed, set}
    format={optional(distanceIn(table.view.units))}
    aria-label="Distance to {source.name}"
    placeholder={source.feet === null || source.typed
      ? noDistance(source)
      : `${table.distance(source.feet)}, map`}
  />
</span>

<style>
  span {
    flex: none;
  }
  span :global(input) {
    width: 8rem;
    min-height: 24px;
    padding-block: 0;
  }
</style>
