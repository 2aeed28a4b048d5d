<script lang="ts" module>
  import type { DraftStore } from '../../ui/drafts/store.svelte';

  /** The form that was just opened, which takes the keyboard. One that a reload brings back does not. */
  let wanted = $state<string | null>(null);

  /** An editor is open for as long as it has a draft, so what is typed in it outlasts a reload. */
  export function startWriting(drafts: DraftStore, form: string, was = '', text = was): void {
    if (!drafts.has(form)) drafts.change(form, { values: { was, text } });
    wanted = form;
  }
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { z } from 'zod';
  import type { Result } from '#shared/result';
  import { getDrafts } from '../../ui/drafts/store.svelte';
  import { watchFocus } from '../../ui/focus';

  /** `was` is what the line said when the typing began. */
  const Typed = z.object({ was: z.string(), text: z.string() }).catch({ was: '', text: '' });

  interface Props {
    form: string;
    action: string;
    save: (text: string) => Promise<Result<unknown>>;
    /** What the line says now, which another window or a correction may change under the typing. */
    present?: string;
    /** For a line that is reworded: Grimoire's words, and the way back to them. */
    restore?: { original: string; run: () => Promise<Result<unknown>> };
  }

  let { form, action, save, present = '', restore }: Props = $props();

  const drafts = getDrafts();
  const { was, text } = $derived(Typed.parse(drafts.get(form).values));
  let field = $state<HTMLTextAreaElement>();
  let reason = $state<string | null>(null);
  let isBusy = $state(false);

  $effect(() => {
    if (!field || wanted !== form) return;
    wanted = null;
    field.focus();
    field.setSelectionRange(text.length, text.length);
  });

  async function close(which: string): Promise<void> {
    const rescueFocus = watchFocus();
    reason = null;
    drafts.discard(which);
    await tick();
    rescueFocus();
  }

  async function finish(work: () => Promise<Result<unknown>>): Promise<void> {
    if (isBusy) return;
    const sent = form;
    isBusy = true;
    const result = await work();
    isBusy = false;
    if (result.ok) await close(sent);
    else reason = result.reason;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isBusy) return;
    if (!text.trim()) reason = 'Type the line, or cancel.';
    else if (present !== was && present !== text.trim()) {
      reason = `It has changed meanwhile, to “${present}” Save again to replace that.`;
      drafts.change(form, { values: { was: present, text } });
    } else void finish(() => save(text.trim()));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') void close(form);
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) submit(event);
  }
</script>

{#if drafts.has(form)}
  <div class="stack tight editor">
    <textarea
      bind:this={field}
      bind:value={() => text, (text) => drafts.change(form, { values: { was, text } })}
      name="line"
      aria-label="Line"
      dir="auto"
      readonly={isBusy}
      {onkeydown}></textarea>
    {#if restore}<p class="muted small">Grimoire’s words: {restore.original}</p>{/if}
    {#if reason}<p class="bad" role="alert">{reason}</p>{/if}
    <div class="row">
      <button class="compact primary" onclick={submit}>{action}</button>
      <button class="compact" onclick={() => close(form)}>Cancel</button>
      {#if restore}
        <button class="compact" onclick={() => finish(restore.run)}>Use Grimoire’s words</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  textarea {
    min-height: 3.8rem;
    margin-left: -0.5rem;
    padding: 0.2rem 0.45rem;
    font-size: 1.07rem;
    line-height: 1.5;
    field-sizing: content;
  }
</style>
