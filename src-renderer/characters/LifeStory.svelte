<script lang="ts">
  import type { CharacterView } from '#shared/views/table';
  import { live } from '../client/live.svelte';
  import LifeChart from './LifeChart.svelte';
  import LifeEventRow from './book/LifeEventRow.svelte';

  const FIRST_SHOWN = 6;
  const MORE = 30;

  let { character }: { character: CharacterView } = $props();

  let count = $state(FIRST_SHOWN);
  const story = live('character.story', () => ({ characterId: character.id, count }));
</script>

{#if story.value}
  {const { charts, record, lines, total } = $derived(story.value)}
  <section class="stack tight" aria-label="Story">
    <div class="row">
      <h3 class="caption grow">Story</h3>
      <span class="small muted">{record}</span>
    </div>
    {#each charts as chart (chart.system)}<LifeChart {chart} />{/each}
    <ol>
      {#each lines as line, index (index)}<LifeEventRow {line} />{/each}
    </ol>
    {#if total > lines.length}
      <button class="quiet compact muted" onclick={() => (count += MORE)}>
        Earlier: {total - lines.length} more
      </button>
    {:else if total === 0}
      <p class="muted">What they learn, their falls and the worst of their magic will be told here.</p>
    {/if}
  </section>
{/if}
