<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Result } from '#shared/result';
  import { notify } from '../client/notices.svelte';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import Clash from './Clash.svelte';
  import { Typing } from './typing.svelte';

  interface Props {
    /** What the notes are about. */
    id: string;
    name: string;
    notes: string;
    heading?: string;
    save: (notes: string) => Promise<Result<unknown>>;
  }

  let { id, name, notes, heading, save }: Props = $props();

  const typing = new Typing(
    untrack(() => `notes ${id}`),
    () => notes,
    (text) => save(text),
  );

  async function commit(): Promise<void> {
    const reason = await typing.commit();
    if (reason && !typing.clashes) notify(reason, 'bad');
  }

  function keep(text: string): void {
    typing.replaceWith(text);
    void commit();
  }

  // A click on another marker takes the field away before it can lose the focus.
  onDestroy(() => typing.isRestored || commit());
</script>

<div class="stack">
  <h3 class="caption clip">{heading ?? name}</h3>
  <textarea
    name="notes"
    bind:value={typing.text}
    aria-label="Prep for {name}"
    placeholder="What you want at hand. The players never see it."
    dir="auto"
    onchange={commit}
    onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}></textarea>
  {#if typing.clashes}
    <Clash mine={typing.text} theirs={notes} canJoin {keep} />
  {:else if typing.isRestored}
    <DraftNote use={commit} discard={() => typing.discard()} />
  {/if}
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
