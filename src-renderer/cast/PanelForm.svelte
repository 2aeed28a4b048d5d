<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { getCasting } from './model/casting.svelte';
  import { forgetEnter, isSecondEnter } from './model/double-enter';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import type { FormDraft } from '../ui/drafts/form-draft';
  import { isFieldInUse, isTyping, untouched } from '../ui/focus';
  import { attemptSubmit, figureProblem, type Submit } from '../ui/forms';
  import { overlays } from '../ui/overlays';
  import QueueButton from './QueueButton.svelte';

  interface Props {
    hidden?: boolean;
    kept: Pick<FormDraft, 'name' | 'attach'>;
    /** Set while the form shows a restored draft, which this throws away. */
    discard: (() => unknown) | null;
    /** It may refuse by throwing. */
    submit: Submit;
    /** The form's contents as text. A refusal is shown only until this changes. */
    declared: string;
    /** Why it cannot be cast as it stands. */
    problem: string | null | undefined;
    head: Snippet;
    /** It stays put above the fields as they scroll. */
    line?: Snippet;
    children: Snippet;
    /** The figures, which are taken away while a field cannot be read. */
    figures?: Snippet;
    controls: Snippet;
    /** For a result, a firing or a blow: the form takes the keyboard, and Enter submits it from any field. */
    isQuestion?: boolean;
  }

  let {
    hidden = false,
    kept,
    discard,
    submit,
    declared,
    problem,
    head,
    line,
    children,
    figures,
    controls,
    isQuestion = false,
  }: Props = $props();

  const casting = getCasting();
  let form = $state<HTMLFormElement>();
  let busy = false;
  let refused = $state<{ reason: string; when: string } | null>(null);
  let unread = $state<string | null>(null);
  const refusal = $derived(refused?.when === declared ? refused.reason : null);
  const complaint = $derived(refusal ?? unread ?? problem);

  const lookForUnread = (): Promise<unknown> => tick().then(() => (unread = figureProblem(form)));

  $effect(() => {
    void declared;
    void lookForUnread();
  });

  /** Runs something on the spell as it is on the panel, and shows its refusal. */
  export async function run(work: Submit): Promise<void> {
    if (busy || hidden) return;
    busy = true;
    const reason = await attemptSubmit(work).finally(() => (busy = false));
    refused = reason === null ? null : { reason, when: declared };
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Ctrl+Enter may be pressed twice to cast, so it submits a question only from a field that has been typed in.
    if (event.submitter || !isQuestion || isFieldInUse()) void run(submit);
  }

  /** Goes to its first question, unless a field elsewhere is in use. */
  function takeKeyboard(): void {
    const isElsewhere = isTyping() && !document.activeElement?.closest('[data-cast]');
    const field = form?.querySelector<HTMLElement>('[data-first] [data-figure]');
    if (isElsewhere) return;
    (field ?? form?.querySelector<HTMLElement>('[data-default]') ?? form)?.focus();
    if (field) untouched(field);
  }

  let hasKeyboard = false;
  let wasCovered = false;
  $effect(() => {
    wasCovered ||= overlays.any;
    if (!isQuestion || hasKeyboard || hidden || overlays.any) return;
    hasKeyboard = true;
    // A dialog or a menu that has just closed has yet to give the focus back.
    if (wasCovered) setTimeout(takeKeyboard);
    else untrack(takeKeyboard);
  });

  function oninput(): void {
    refused = null;
    forgetEnter();
    void lookForUnread();
  }

  // Enter casts only from the dice, so that it cannot by accident. Escape hands the keys back to the shortcuts.
  function onkeydown(event: KeyboardEvent): void {
    const { target, key, defaultPrevented } = event;
    if (key !== 'Enter') forgetEnter();
    else if (isSecondEnter(kept.name, event)) return event.preventDefault();
    if (!(target instanceof HTMLElement) || (!isTyping() && !target.matches('input')) || defaultPrevented)
      return;
    if (key === 'Enter' && !target.matches('[data-dice]')) event.preventDefault();
    if (key === 'Enter' && isQuestion) void run(submit);
    if (key === 'Escape') target.blur();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  bind:this={form}
  {@attach casting.form.attach}
  {@attach kept.attach}
  data-draft={kept.name}
  class={{ unread }}
  {hidden}
  data-cast
  tabindex="-1"
  novalidate
  {onsubmit}
  {onkeydown}
  {oninput}
>
  <div class="row head">
    {@render head()}{#if !casting.agenda.isHeld}<QueueButton />{/if}
  </div>
  {@render line?.()}
  <div class="scroll body">{@render children()}</div>
  <div class="stack tight foot">
    {#if discard}<DraftNote {discard} />{/if}
    {#if complaint}<p class={['small', refusal ? 'bad' : 'fire']} role={refusal ? 'alert' : 'status'}>
        {complaint}
      </p>{/if}
    {#if !unread}{@render figures?.()}{/if}
    {@render controls()}
  </div>
</form>

<style>
  form:not([hidden]) {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    outline: 0;
  }
  .unread :global(output) {
    visibility: hidden;
  }
  .head {
    gap: 0.3rem;
    min-height: 3.3rem;
    padding: 0.4rem 0.6rem 0.2rem 1rem;
  }
  .head > :global(.badge) {
    margin-right: 0.2rem;
  }
  /* What does not fit goes by whole words. */
  .head :global(h2) {
    height: 1.3em;
    overflow: hidden;
    line-height: 1.3;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0 1rem;
  }
  /* Something that is no row of its own, among the rows. */
  .body :global(.part) {
    padding-block: 0.45rem;
    border-top: 1px solid var(--line);
  }
  .foot {
    padding: 0.3rem 1rem 0.85rem;
  }
  .foot :global(.go) {
    min-width: 8.6rem;
  }
  .foot :global(:is(.go, .columns > button)) {
    min-height: 2.75rem;
  }
</style>
