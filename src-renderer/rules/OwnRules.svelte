<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '#shared/limits';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';

  const table = getTable();
  const recorded = $derived(table.view.ownRules);
  let was = untrack(() => recorded);
  let text = $state(was);
  let problem = $state<string | null>(null);

  // What is being written is never replaced by a change from elsewhere.
  $effect(() => {
    if (untrack(() => text.trim() === was)) {
      was = recorded;
      text = recorded;
    } else void recorded;
  });

  async function save(): Promise<void> {
    const written = text.trim();
    if (written === was) return;
    const result = await store.send('rules.write', { text: written, was: { text: was } });
    problem = result.ok ? null : result.reason;
    if (result.ok) was = written;
  }
</script>

<div>
  <h2 class="title">Your own rules</h2>
  <p class="muted">
    Rulings and house rules, in your words. They change no figure, and the players never see them. The page is
    saved when you leave it.
  </p>
</div>
<textarea class="grow" aria-label="Your own rules" bind:value={text} onchange={save} maxlength={LIMITS.note}
></textarea>
{#if problem}<p class="bad" role="alert">Not saved. {problem}</p>{/if}

<style>
  textarea {
    max-width: 52rem;
    padding: 0.8rem;
    font-size: 1.05rem;
    line-height: 1.5;
    resize: none;
  }
</style>
