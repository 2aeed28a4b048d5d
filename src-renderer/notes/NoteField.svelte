<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Result } from '#shared/result';
  import { notify } from '../client/notices.svelte';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';

  interface Props {
    /** What the notes are about. */
    id: string;
    name: string;
    notes: string;
    heading?: string;
    save: (notes: string) => Promise<Result<unknown>>;
  }

  let { id, name, notes, heading, save }: Props = $props();

  const kept = untrack(() => new FormDraft<string>(getDrafts(), `notes ${id}`, true));
  /** `null` while the field shows the notes as they are saved. */
  let typed = $state(kept.values ?? null);
  let isRestored = $state(kept.isRestored);

  function type(text: string | null): void {
    typed = text;
    isRestored = false;
    kept.keep(text ?? undefined);
  }

  let sent: string | null = null;

  async function commit(): Promise<void> {
    const text = typed;
    if (text === null || text === sent) return;
    sent = text;
    const result = text.trim() === notes ? null : await save(text);
    sent = null;
    if (result?.ok === false) notify(result.reason, 'bad');
    else if (typed === text) type(null);
  }

  // A click on another marker takes the field away before it can lose the focus.
  onDestroy(() => isRestored || commit());
</script>

<div class="stack">
  <h3 class="caption clip">{heading ?? name}</h3>
  <textarea
    bind:value={() => typed ?? notes, type}
    aria-label="Notes on {name}"
    placeholder="Your notes. The players never see them."
    dir="auto"
    onchange={commit}
    onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}></textarea>
  {#if isRestored}<DraftNote use={commit} discard={() => type(null)} />{/if}
</div>

<style>
  .stack {
    gap: 0.15rem;
    min-height: 0;
  }
  .caption {
    flex: none;
    padding-left: 0.55rem;
  }
  textarea {
    flex: 1;
    border-color: transparent;
    background: none;
    resize: none;
  }
  textarea:is(:hover, :focus) {
    border-color: var(--edge);
    background: var(--field);
  }
</style>
