<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Plus from '@lucide/svelte/icons/plus';
  import Star from '@lucide/svelte/icons/star';
  import type { Input } from '#shared/contract';
  import { asName } from '#shared/format/text';
  import type { Result } from '#shared/result';
  import type { RecapLine } from '#shared/views/ledger';
  import { store } from '../../client/store.svelte';
  import { getDrafts } from '../../ui/drafts/store.svelte';
  import { hasSelectedText } from '../../ui/focus';
  import { directionOf } from '../../ui/right-to-left';
  import { addingFormOf, rewordingFormOf } from './forms';
  import RecapRowEditor, { startWriting } from './RecapRowEditor.svelte';

  interface Props {
    line: RecapLine;
    version: Input<'recap.lines'>;
    isNewTime: boolean;
  }

  let { line, version, isNewTime }: Props = $props();

  const drafts = getDrafts();
  const { key, text, shown, leads, original, setAside } = $derived(line);
  const name = $derived(asName(text));
  const rewordingForm = $derived(rewordingFormOf(version.players, key));
  const addingForm = $derived(addingFormOf(version.players, key));

  const tick = (box: 'shown' | 'leads'): Promise<boolean> =>
    store.runWithUndo('recap.tick', { ...version, key, box, ticked: !line[box] });

  /** Unchanged words make no entry, unless they are marked as outdated: saving them then clears that mark. */
  const reword = async (words: string | null): Promise<Result<unknown>> =>
    words === text && !line.isOutdated
      ? { ok: true, value: null }
      : store.send('recap.reword', { ...version, key, text: words });

  function open(): void {
    if (!hasSelectedText()) startWriting(drafts, rewordingForm, text);
  }
</script>

<div class="line">
  <span class="muted small figure when">{isNewTime ? line.label : ''}</span>
  {#if drafts.has(rewordingForm)}
    <RecapRowEditor
      form={rewordingForm}
      action="Save"
      save={reword}
      present={text}
      restore={original && !setAside ? { original, run: () => reword(null) } : undefined}
    />
  {:else}
    <button class={['choice words', { isLeftOut: !shown }]} title="Reword it" onclick={open}>
      <span dir={directionOf(text)}>{text}</span>
      {#if line.secret}<span class="tag" title="The players were not told of it">untold</span>{/if}
      {#if line.isOutdated}
        <span class="tag bad">a name has changed since you reworded it</span>
      {:else if original !== null && !setAside}
        <span class="tag">{line.isPrivate ? 'reworded for you only' : 'reworded'}</span>
      {/if}
    </button>
    <span class="row tools muted">
      <button
        class={['quiet compact icon', { isOn: leads }]}
        aria-label="{leads ? 'Do not lead' : 'Lead'} with: {name}"
        title={leads ? 'Take it out of What mattered' : 'Put it under What mattered'}
        disabled={!shown}
        onclick={() => tick('leads')}
      >
        <Star size={14} fill={leads ? 'currentColor' : 'none'} />
      </button>
      <button
        class={['quiet compact icon', { isOn: !shown }]}
        aria-label="{shown ? 'Leave out' : 'Put in'}: {name}"
        title={shown ? 'Leave it out' : 'Put it in'}
        onclick={() => tick('shown')}
      >
        {#if shown}<EyeOff size={14} />{:else}<Eye size={14} />{/if}
      </button>
      <button
        class="quiet compact icon"
        aria-label="Add a line after: {name}"
        title="Add a line after it"
        onclick={() => startWriting(drafts, addingForm)}
      >
        <Plus size={14} />
      </button>
    </span>
    {#if setAside}
      <p class="wrap small aside">
        <span class="bad">This changed after you wrote “{setAside}”</span>
        <button class="compact" onclick={() => startWriting(drafts, rewordingForm, text, setAside)}>
          Revise your words
        </button>
        <button
          class="compact"
          onclick={() => store.runWithUndo('recap.reword', { ...version, key, text: null })}
        >
          Drop them
        </button>
      </p>
    {/if}
  {/if}
  <RecapRowEditor
    form={addingForm}
    action="Add the line"
    save={(text) => store.send('recap.add', { players: version.players, afterId: line.entryId, text })}
  />
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--times) minmax(0, 1fr) auto;
    align-items: start;
  }
  .when {
    padding-top: 0.45rem;
  }
  .words {
    display: block;
    margin-left: -0.5rem;
    padding: 0.2rem 0.45rem;
    font-size: 1.07rem;
    line-height: 1.5;
    white-space: pre-line;
    cursor: text;
    user-select: text;
  }
  .isLeftOut > :first-child {
    color: var(--muted);
    text-decoration: line-through;
  }
  .tools {
    gap: 0;
    padding-top: 0.2rem;
  }
  @media (hover: hover) {
    .line:not(:hover, :focus-within) .tools > :not(.isOn) {
      opacity: 0;
    }
  }
  .aside,
  .line > :global(.editor) {
    grid-column: 2 / -1;
    margin-bottom: 0.4rem;
  }
</style>
