<script lang="ts">
  import { joined, list, namesOf, number, plural } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import { live } from '../../../client/live.svelte';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import { isAmong, unlisted, wordGroups, type ListedWord } from './words';
  import XpDialog from './XpDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const { rules } = $derived(table.view);
  const { id: characterId, sheet, xp } = $derived(character);
  const known = $derived(sheet.wellspring?.words ?? []);
  const groups = $derived(wordGroups(rules));
  const strays = $derived(unlisted(rules, known));
  const spells = $derived(
    groups.reduce((count, { words }) => count * words.filter((word) => isAmong(known, word)).length, 1),
  );
  const tried = live('words.tried', () => (sheet.wellspring ? { characterId } : null));
  let pointed = $state<ListedWord | null>(null);

  function summary(count: number | null): string {
    if (spells === 0) return 'A whole spell takes an Act, a Material and a Form.';
    const made = `These Words make ${plural(spells, 'spell')}`;
    return count ? `${made}, and ${number(count)} ${count === 1 ? 'has' : 'have'} been tried.` : `${made}.`;
  }

  /** With too little XP it asks first. */
  function learn({ id: wordId }: ListedWord): void {
    if (xp < rules.wellspring.wordXp) dialogs.open(XpDialog, { character, first: wordId });
    else void store.runWithUndo('character.spendXp', { characterId, on: '', wordId, xp: null });
  }
</script>

{#if sheet.wellspring}
  <section class="stack tight" aria-label="Words">
    <div class="chart">
      {#each groups as { title, words } (title)}
        <div role="group" aria-label={title}>
          <h3 class="caption">{title}</h3>
          {#each words as word (word.id)}
            {const isKnown = $derived(isAmong(known, word))}
            <button
              class={['choice', isKnown ? 'known' : 'muted']}
              aria-label={isKnown ? word.name : `Learn ${word.name}`}
              title={joined([word.meaning, word.tongues])}
              onpointerenter={() => (pointed = word)}
              onpointerleave={() => (pointed = null)}
              onfocus={() => (pointed = word)}
              onblur={() => (pointed = null)}
              onclick={() => isKnown || learn(word)}
            >
              <span class={['clip', { title: isKnown }]}>{word.name}</span>
            </button>
          {/each}
        </div>
      {/each}
    </div>
    {#if strays.length > 0}<p class="small muted">In no list: {list(namesOf(strays))}</p>{/if}
    <p class="small muted gloss">
      {#if pointed}
        <b>{pointed.name}</b>
        {joined([
          pointed.meaning,
          pointed.tongues,
          !isAmong(known, pointed) && `click to learn it for ${rules.wellspring.wordXp} XP`,
        ])}
      {:else}
        {summary(tried.value)} Point at a Word for its meaning and tongues.
      {/if}
    </p>
  </section>
{/if}

<style>
  .chart {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
  .choice {
    display: flex;
    min-height: 24px;
    margin-left: -0.4rem;
    padding: 0 0.35rem;
  }
  .known {
    cursor: help;
  }
  .title {
    font-size: 1.4rem;
  }
  .gloss {
    min-height: 2.8em;
  }
</style>
