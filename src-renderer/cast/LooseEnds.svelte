<script lang="ts">
  import type { LooseEndView } from '#shared/views/correction';

  /** `mendIds` are those that are ticked. */
  let { looseEnds, mendIds = $bindable() }: { looseEnds: LooseEndView[]; mendIds: string[] } = $props();

  function tick(id: string, isTicked: boolean): void {
    mendIds = [...mendIds.filter((each) => each !== id), ...(isTicked ? [id] : [])];
  }
</script>

{#each looseEnds as { entryId, text, remedy } (entryId)}
  <div>
    <p class="fire">{text}.</p>
    <label class="check">
      <input
        type="checkbox"
        name="mend"
        value={entryId}
        bind:checked={() => mendIds.includes(entryId), (isTicked) => tick(entryId, isTicked)}
      />
      <span>Put it right: {remedy}</span>
    </label>
  </div>
{/each}
