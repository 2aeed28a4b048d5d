<script lang="ts">
  import { capital, comparable, joined } from '#shared/format';
  import { getCasting } from '../../../../cast/model/casting.svelte';
  import { call } from '../../../../client/bridge.svelte';
  import { live } from '../../../../client/live.svelte';
  import { Highlight } from '../../../../ui/highlight.svelte';
  import Options from '../../../../ui/Options.svelte';

  let { words = $bindable(), casterId }: { words: string; casterId: string } = $props();

  const casting = getCasting();

  let input = $state<HTMLInputElement>();
  let open = $state(false);
  const prefix = $derived(/[^\s,]*$/.exec(words)?.[0] ?? '');
  const before = $derived(words.slice(0, words.length - prefix.length));
  const offered = live('words.complete', () => (open ? { casterId, before, prefix } : null));

  // An answer may be a keystroke behind, so it is held to what is typed now.
  const options = $derived(
    (offered.value ?? [])
      .filter(({ spelling }) => comparable(spelling).startsWith(comparable(prefix)))
      .map(({ word, spelling, category, known }) => ({
        label: spelling,
        hint: joined([spelling !== word && word, capital(category), known && 'known']),
      })),
  );
  const complete = $derived(
    comparable(options[0]?.label ?? '') === comparable(prefix) && options.length === 1,
  );

  // Not bits-ui's Combobox: a choice there replaces all the text, and options that arrive late get no highlight.
  const highlight = new Highlight(
    () => (open && !complete ? options : []),
    ({ label }) => (words = `${before}${label} `),
  );

  /** Opens the list of Words of the kind that is missing next. */
  export function pick(): void {
    if (prefix) words += ' ';
    input?.focus();
    open = true;
  }

  /** For an Enter that outran the list. What has been typed since stays after the Word. */
  async function completeLate(): Promise<void> {
    const place = before.split(/([\s,]+)/).length - 1;
    const stem = prefix;
    const asked = call('words.complete', { casterId, before, prefix });
    words += ' ';
    const answer = await asked;
    const [first] = answer.ok ? answer.value : [];
    const parts = words.split(/([\s,]+)/);
    if (first && parts[place] === stem) words = parts.with(place, first.spelling).join('');
  }

  function onkeydown(event: KeyboardEvent): void {
    const option = highlight.options()[highlight.index];
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (key === 'Escape' && option) {
      event.preventDefault();
      open = false;
    } else if (
      key === 'Tab' &&
      !shiftKey &&
      option &&
      prefix &&
      comparable(option.label) !== comparable(prefix)
    ) {
      event.preventDefault();
      highlight.choose(option);
    } else if (key === 'Enter' && prefix && !ctrlKey && !metaKey && (offered.stale || !option))
      void completeLate();
    else if (key === 'ArrowDown' && !open) open = true;
    else highlight.press(event);
  }
</script>

<div class="words">
  <input
    bind:this={input}
    bind:value={words}
    class="title"
    {@attach casting.firstField.attach}
    aria-label="Words"
    placeholder="Act Material Form"
    spellcheck="false"
    {...highlight.inputProps}
    {onkeydown}
    oninput={() => (open = true)}
    onfocusout={() => queueMicrotask(() => (open = false))}
  />
  {#if highlight.index >= 0}<div class="floating"><Options {highlight} label="Suggestions" /></div>{/if}
</div>

<style>
  .words {
    position: relative;
  }
  input {
    width: 100%;
    padding: 0.25rem 0.7rem;
  }
  .floating {
    position: absolute;
    inset: calc(100% + 2px) 0 auto;
    max-width: none;
  }
</style>
