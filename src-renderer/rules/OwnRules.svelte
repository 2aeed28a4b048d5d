<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { LIMITS } from '#shared/limits';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';

  const table = getTable();
  const recorded = $derived(table.view.ownRules);
  const kept = new FormDraft<string>(getDrafts(), 'own-rules', true);
  let was = $state(untrack(() => recorded));
  const draft = z.string().safeParse(kept.values).data;
  let text = $state(draft ?? untrack(() => was));
  let isRestored = $state(draft !== undefined);
  const isChanged = $derived(text.trim() !== was);
  $effect(() => kept.keep(isChanged ? text : undefined));
  let problem = $state<string | null>(null);

  // What is being written is never replaced by a change from elsewhere.
  $effect(() => {
    if (untrack(() => !isChanged)) {
      was = recorded;
      text = recorded;
    } else void recorded;
  });

  async function save(): Promise<void> {
    const written = text.trim();
    if (written === was) return;
    const result = await store.send('rules.write', { text: written, was: { text: was } });
    problem = result.ok ? null : result.reason;
    if (!result.ok) return;
    was = written;
    isRestored = false;
    // The page may have been left by now.
    if (text.trim() === written) kept.discard();
  }
</script>

<div>
  <h2 class="title">Your own rules</h2>
  <p class="muted">
    They change no figure, and the players never see them. The page is saved when you leave it.
  </p>
</div>
{#if isRestored && isChanged}<DraftNote use={save} discard={() => (text = was)} />{/if}
<textarea
  class="grow"
  name="text"
  placeholder="Write your rulings and house rules here, in your own words."
  aria-label="Your own rules"
  bind:value={text}
  onchange={save}
  maxlength={LIMITS.note}></textarea>
{#if problem}<p class="bad" role="alert">Not saved. {problem}</p>{/if}

<style>
  h2 {
    font-size: 2.3rem;
  }
  textarea {
    border-color: var(--line);
    background: var(--panel);
    max-width: 52rem;
    padding: 0.8rem;
    font-size: 1.05rem;
    line-height: 1.5;
    resize: none;
  }
</style>
