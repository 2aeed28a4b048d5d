<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { Popover } from 'bits-ui';
  import { capital, distinct, namesOf } from '#shared/format/text';
  import type { CastFieldsProps } from '../../../cast/model/system';
  import { getTable } from '../../../client/table';
  import { overlays } from '../../../ui/overlays';
  import { isAmong, wordGroups } from '../sheet/words';
  import { rollMissing } from './drafting';
  import { spokenOf, withWord, type Word } from './spoken';

  let { spell, caster, quote }: CastFieldsProps<'wellspring'> = $props();

  const table = getTable();
  const { draft } = $derived(spell);
  const groups = $derived(wordGroups(table.view.rules));
  const missing = $derived(quote?.missing ?? []);
  const isKnown = (word: Word): boolean => isAmong(caster.sheet.wellspring?.words ?? [], word);
  let open = $state(false);

  $effect(() => (open ? overlays.add('popup') : undefined));

  /** The lists stay open until the spell is whole, so that three Words take three clicks. */
  function pick(word: Word, joins: boolean): void {
    draft.words = withWord(groups, draft.words, word, joins);
    open = joins || groups.some(({ words }) => spokenOf(draft.words, words).length === 0);
  }

  function finish(work: () => unknown): void {
    open = false;
    work();
  }

  const leaveOut = (): unknown => (draft.omitted = distinct([...draft.omitted, ...missing]));
</script>

<Popover.Root bind:open>
  <Popover.Trigger class="quiet spoken" type="button" aria-label="Words: {draft.words.trim() || 'none yet'}">
    {#each groups as { category, words } (category)}
      {const spoken = $derived(spokenOf(draft.words, words))}
      {const blank = $derived(draft.omitted.includes(category) ? 'Left out' : 'Choose')}
      <span class="kind">
        <span class="caption">{capital(category)}</span>
        <span class={['row title', { muted: spoken.length === 0 }]}>
          <span class="clip">{namesOf(spoken).join(' ') || blank}</span><ChevronDown size={12} />
        </span>
        <span class="muted meaning">{spoken[0]?.meaning}</span>
      </span>
    {/each}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating scroll word-lists"
      align="end"
      collisionPadding={8}
      role="dialog"
      aria-label="Words"
    >
      <div class="lists">
        {#each groups as { title, words } (title)}
          <div role="group" aria-label={title}>
            {#each [...words.filter(isKnown), ...words.filter((word) => !isKnown(word))] as word (word.id)}
              <button
                type="button"
                class={['choice', { known: isKnown(word) }]}
                aria-label={word.name}
                title={isKnown(word) ? word.meaning : `${word.meaning}. ${caster.name} does not know it.`}
                aria-pressed={spokenOf(draft.words, [word]).length > 0}
                onclick={({ shiftKey }) => pick(word, shiftKey)}
              >
                {word.name}
                {#if isKnown(word)}<span class="small muted">{word.meaning}</span>{/if}
              </button>
            {/each}
          </div>
        {/each}
      </div>
      <div class="row small">
        <span class="grow muted">{caster.name} knows those in bold. Shift+click for two of a kind.</span>
        <button
          type="button"
          class="compact"
          disabled={missing.length === 0}
          onclick={() => finish(() => rollMissing(draft))}
        >
          Roll the rest
        </button>
        <button
          type="button"
          class="compact"
          disabled={missing.length === 0 || !quote?.words}
          onclick={() => finish(leaveOut)}
        >
          Leave out
        </button>
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global(button.spoken) {
    display: grid;
    /* The Acts have the longest meanings. */
    grid-template-columns: minmax(0, 1.36fr) repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 0;
    width: calc(100% + 0.8rem);
    max-width: none;
    margin: 0 -0.4rem 0.2rem;
    padding: 0.3rem 0.35rem;
    text-align: left;
  }
  .kind {
    display: flex;
    flex-direction: column;
    line-height: 1.25;
  }
  .meaning {
    min-height: 2.3em;
    padding-right: 0.7rem;
    font-size: 0.82rem;
    line-height: 1.15;
  }
  :global([data-text='large']) .meaning {
    display: none;
  }
  .title {
    gap: 0.3rem;
    font-size: 1.6rem;
  }
  :global(.floating.word-lists) {
    width: 33rem;
    max-width: none;
    max-height: var(--bits-popover-content-available-height);
    padding: 0.5rem;
  }
  .lists {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
    margin-bottom: 0.4rem;
  }
  .choice {
    flex-direction: column;
    align-items: start;
    justify-content: center;
    gap: 0;
    min-height: 24px;
    padding: 0 0.5rem;
    color: var(--muted);
    line-height: 1.25;
  }
  .known {
    padding-block: 0.2rem;
    color: var(--ink);
    font-weight: 620;
  }
  .known span {
    font-weight: 400;
  }
</style>
