<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { dialogs } from './dialogs.svelte';
  import DraftNote from './drafts/DraftNote.svelte';
  import { FormDraft } from './drafts/form-draft';
  import { getDrafts } from './drafts/store.svelte';
  import { attemptSubmit, type Submit } from './forms';
  import { overlays } from './overlays';

  /** A dialog that can be submitted must name its draft: a word for the form, then what it is about. */
  type Submitting = { submit: Submit; draft: string } | { submit?: undefined; draft?: undefined };

  interface Common {
    title: string;
    /** The main button. The dialog closes when `submit` succeeds, and shows the reason when it does not. */
    action?: string;
    width?: number;
    /** The values of its fields are kept in another draft, so its own holds only text that cannot be read. */
    borrows?: boolean;
    /** For a dialog that its parent shows, and not `dialogs.open`. */
    onclose?: () => void;
    /** `children` and `buttons` are given `finish`, with which any button can submit and close the dialog. */
    children: Snippet<[(submit: Submit) => void]>;
    buttons?: Common['children'];
  }

  let {
    title,
    action,
    submit,
    draft,
    width = 30,
    borrows,
    onclose,
    children,
    buttons,
  }: Common & Submitting = $props();

  const opened = dialogs.current;
  let form = $state<HTMLFormElement>();
  let reason = $state<string | null>(null);
  let busy = false;
  const kept = untrack(() => (draft === undefined ? null : new FormDraft(getDrafts(), draft, borrows)));

  onMount(() => overlays.add('dialog'));

  function dismiss(): void {
    if (onclose) onclose();
    else if (dialogs.current === opened) dialogs.close();
  }

  async function finish(work: Submit, fields?: HTMLFormElement): Promise<void> {
    if (busy) return;
    const closesItself = !onclose;
    busy = true;
    reason = await attemptSubmit(work, fields).finally(() => (busy = false));
    if (reason === null) kept?.discard();
    if (reason === null && closesItself) dismiss();
  }

  function startAfresh(): void {
    kept?.discard();
    if (onclose) onclose();
    else if (opened) dialogs.open(opened.component, opened.props);
  }

  function focusFirst(event: Event): void {
    event.preventDefault();
    const first = ['[data-first]', '.body :is(input, textarea, select)', '.primary', 'button']
      .map((each) => form?.querySelector<HTMLElement>(each))
      .find(Boolean);
    first?.focus();
    if (first instanceof HTMLInputElement && !kept?.isRestored) first.select();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (submit) void finish(submit, form);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form?.requestSubmit();
  }
</script>

<Dialog.Root bind:open={() => true, dismiss}>
  <Dialog.Portal>
    <div class="veil"></div>
    <Dialog.Content
      onOpenAutoFocus={focusFirst}
      interactOutsideBehavior={submit ? 'ignore' : 'close'}
      preventScroll={false}
      {onkeydown}
    >
      {#snippet child({ props })}
        <div {...props} class="dialog" style:width="{width}rem">
          <form
            bind:this={form}
            novalidate
            {onsubmit}
            oninput={() => (reason = null)}
            data-draft={draft}
            {@attach kept?.attach}
          >
            <div class="row head">
              <Dialog.Title class="title grow" level={2}>{title}</Dialog.Title>
              <button type="button" class="quiet icon" aria-label="Close" onclick={dismiss}>
                <X size={17} />
              </button>
            </div>
            {#if kept?.isRestored}<div class="reason"><DraftNote discard={startAfresh} /></div>{/if}
            <div class="body stack scroll">{@render children(finish)}</div>
            {#if reason}<p class="bad reason" role="alert">{reason}</p>{/if}
            {#if action || buttons}
              <div class="wrap foot">
                {@render buttons?.(finish)}
                {#if action}<button class="primary">{action}</button>{/if}
              </div>
            {/if}
          </form>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .veil {
    position: fixed;
    inset: 0;
    z-index: 20;
    background: light-dark(#3a2c1866, #000000a0);
    animation: arrive 0.12s;
  }
  .dialog {
    position: fixed;
    top: min(7vh, 4rem);
    left: 50%;
    z-index: 20;
    max-width: calc(100vw - 2rem);
    translate: -50%;
    border: 1px solid var(--edge);
    border-radius: 0.7rem;
    outline: 0;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - min(7vh, 4rem) - 1.2rem);
    padding-bottom: 0.5rem;
  }
  .head {
    padding: 0.9rem 0.8rem 0.4rem 1.2rem;
  }
  .body {
    gap: 0.75rem;
    padding: 0.3rem 1.2rem 0.6rem;
  }
  .reason {
    padding: 0.2rem 1.2rem;
  }
  .foot {
    justify-content: flex-end;
    gap: 0.5rem;
    padding: 0.4rem 1.2rem 0.5rem;
  }
</style>
