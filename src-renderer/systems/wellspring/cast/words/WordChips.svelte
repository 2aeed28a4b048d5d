<script lang="ts">
  import { comparable } from '#shared/format';
  import type { Ref } from '#shared/model/basics';
  import { getTable } from '../../../../client/table';
  import { isAmong, wordGroups } from '../../sheet/words';

  let { words = $bindable(), known }: { words: string; known: Ref[] } = $props();

  const table = getTable();
  const groups = $derived(wordGroups(table.view.rules));
  const spoken = $derived(words.split(/[\s,]+/).filter(Boolean));
  const kindOf = (said: string): number =>
    groups.findIndex((group) => group.words.some(({ spellings }) => spellings.includes(comparable(said))));
  const isSpoken = ({ spellings }: { spellings: string[] }): boolean =>
    spoken.some((said) => spellings.includes(comparable(said)));
  /** The meanings give up their room once the spell is whole. */
  const whole = $derived(groups.every((_, kind) => spoken.some((said) => kindOf(said) === kind)));

  /** A Word takes the place of another of its kind, or with Shift joins it. */
  function pick(word: Ref & { spellings: string[] }, kind: number, joins: boolean): void {
    const others = spoken.filter((said) => !word.spellings.includes(comparable(said)));
    const staying = others.filter((said) => joins || kindOf(said) !== kind);
    const place = staying.findIndex((said) => kindOf(said) > kind);
    words = (
      isSpoken(word) ? others : staying.toSpliced(place < 0 ? staying.length : place, 0, word.name)
    ).join(' ');
  }
</script>

<div class={['chips', { whole }]}>
  {#each groups as { title, words: all }, kind (title)}
    <div class="kind" role="group" aria-label="Known {title}">
      {#if !whole}<h3 class="caption">{title}</h3>{/if}
      {#each all.filter((word) => isAmong(known, word)) as word (word.id)}
        <button
          type="button"
          class="compact"
          tabindex="-1"
          aria-label={word.name}
          title={word.meaning}
          aria-pressed={isSpoken(word)}
          onclick={({ shiftKey }) => pick(word, kind, shiftKey)}
        >
          {word.name}{#if !whole}<span class="muted">{word.meaning}</span>{/if}
        </button>
      {:else}
        {#if !whole}<span class="muted small">None known</span>{/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .chips {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .kind {
    display: flex;
    flex-flow: row wrap;
    align-content: start;
    gap: 0.2rem;
  }
  h3,
  .chips:not(.whole) button {
    width: 100%;
  }
  .chips:not(.whole) button {
    flex-direction: column;
    align-items: flex-start;
    gap: 0;
    padding-block: 0.15rem 0.25rem;
    font-weight: 600;
    text-align: left;
  }
  .whole {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
  }
  button span {
    font-size: 0.82rem;
    font-weight: 400;
    line-height: 1.2;
  }
</style>
