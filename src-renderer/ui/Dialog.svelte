<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import { onMount, type Snippet } from 'svelte';
  import { dialogs } from './dialogs.svelte';
  import { attemptSubmit, type Submit } from './forms';
  import { overlays } from './overlays';

  interface Props {
    title: string;
    /** The main button. The dialog closes when `submit` succeeds, and shows the reason when it does not. */
    action?: string;
    submit?: Submit;
    width?: number;
    /** It keeps what was typed when it is closed. */
    keeps?: boolean;
    /** For a dialog that its parent shows, and not `dialogs.open`. */
    onclose?: () => void;
    /** Both are handed a way for any other button to finish the dialog. */
    children: Snippet<[(submit: Submit) => void]>;
    buttons?: Props['children'];
  }

  let { title, action, submit, width = 30, keeps = false, onclose, children, buttons }: Props = $props();

  const opened = dialogs.current;
  let form = $state<HTMLFormElement>();
  let reason = $state<string | null>(null);
  let busy = false;
  let filledIn = false;

  onMount(() => overlays.add('dialog'));

  function dismiss(): void {
    if (onclose) onclose();
    else if (dialogs.current === opened) dialogs.close();
  }

  async function finish(work: Submit, fields?: HTMLFormElement): Promise<void> {
    if (busy) return;
    const ownsItself = !onclose;
    busy = true;
    reason = await attemptSubmit(work, fields).finally(() => (busy = false));
    if (reason === null && ownsItself) dismiss();
  }

  function focusFirst(event: Event): void {
    event.preventDefault();
    const first = ['[data-first]', '.body :is(input, textarea, select)', '.primary', 'button']
      .map((each) => form?.querySelector<HTMLElement>(each))
      .find(Boolean);
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (submit) void finish(submit, form);
  }

  function onEscapeKeydown(event: KeyboardEvent): void {
    if (!filledIn || !submit || keeps) return;
    event.preventDefault();
    filledIn = false;
    reason = 'Press Esc again to lose what you have filled in.';
  }

  function oninput(): void {
    filledIn = true;
    reason = null;
  }

  /** A chip or a stepper fills a form in too. */
  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('.body button')) filledIn = true;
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
      {onEscapeKeydown}
      {onkeydown}
    >
      {#snippet child({ props })}
        <div {...props} class="dialog" style:width="{width}rem">
          <form bind:this={form} novalidate {onsubmit} {oninput} onclickcapture={onclick}>
            <div class="row head">
              <Dialog.Title class="title grow" level={2}>{title}</Dialog.Title>
              <button type="button" class="quiet icon" aria-label="Close" onclick={dismiss}>
                <X size={17} />
              </button>
            </div>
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
