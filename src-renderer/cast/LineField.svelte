<script lang="ts">
  import { tick } from 'svelte';
  import { comparable } from '#shared/format/text';
  import { LIMITS } from '#shared/limits';
  import type { LinePart, Meaning } from '#shared/views/line';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import { isAllSelected } from '../ui/focus';
  import { onEnter } from '../ui/forms';
  import { Highlight } from '../ui/highlight.svelte';
  import Options from '../ui/Options.svelte';
  import { getCasting } from './model/casting.svelte';
  import { ONE_EDIT, type SaidLine } from './model/said-line.svelte';

  let { line, example }: { line: SaidLine; example: string } = $props();

  const casting = getCasting();
  let field = $state<HTMLTextAreaElement>();
  let isDismissed = $state(false);
  let gesture = ONE_EDIT;
  /** Where the last edit left the caret, and whether it deleted. */
  let lastEdit: { caret: number; isDeleting: boolean } | null = null;

  const asked = $derived(line.unfinished ?? line.understood.parts.find(({ problem }) => problem));
  const highlight = new Highlight(
    () => (line.hasFocus && !isDismissed ? (asked?.meanings ?? []) : []),
    choose,
  );

  /** The list may lag behind the typing, so the option is looked up once the line has been read. The default is the first. */
  async function choose(option?: Meaning): Promise<void> {
    await line.settled;
    const meaning = asked?.meanings?.find(({ label }) => !option || label === option.label);
    if (meaning) put(meaning);
  }

  function put({ from, to, text }: Meaning): void {
    const start = line.text.slice(0, from) + text;
    const rest = line.text.slice(to);
    lastEdit = null;
    line.type(rest.trim() === '' ? `${start.trim()} `.trimStart() : start + rest);
  }

  /** The line, cut where its colour changes. While a reply is on its way, the unchanged start keeps its colours. */
  const stretches = $derived.by(() => {
    const { text, parts } = line.understood;
    const all: { text: string; part?: LinePart }[] = [];
    let end = 0;
    for (const part of parts.filter(({ to }) => line.text.startsWith(text.slice(0, to)))) {
      if (part.from < end) continue;
      all.push({ text: text.slice(end, part.from) }, { text: text.slice(part.from, part.to), part });
      end = part.to;
    }
    // A space keeps the height of a last row that is empty.
    return [...all, { text: `${line.text.slice(end)} ` }];
  });

  // Text that is not in the fields is invalid, which stops the cast.
  $effect(() => field?.setCustomValidity(line.isReading ? 'It is still being read.' : (line.problem ?? '')));

  // A line that is all selected stays so when the app rewrites it. One that ends in a space is waiting for more.
  $effect.pre(() => {
    const { text } = line;
    if (!field || field.value === text || field !== document.activeElement) return;
    if (isAllSelected(field) && !text.endsWith(' ')) void tick().then(() => field?.select());
  });

  function onbeforeinput({
    inputType,
    currentTarget,
  }: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd, value } = currentTarget;
    const goesOn =
      lastEdit?.isDeleting === inputType.startsWith('delete') &&
      [selectionStart, selectionEnd].every((place) => place === lastEdit?.caret);
    gesture = { startsRun: !goesOn, isRetyped: value !== '' && isAllSelected(currentTarget) };
    lastEdit = { caret: -1, isDeleting: inputType.startsWith('delete') };
  }

  function oninput({ currentTarget }: Event & { currentTarget: HTMLTextAreaElement }): void {
    if (lastEdit) lastEdit.caret = currentTarget.selectionStart;
    isDismissed = false;
    line.type(currentTarget.value, gesture);
    gesture = ONE_EDIT;
  }

  /** A delayed spell needs its conditions before its dice. */
  const goOn = onEnter(() => {
    const wantsConditions = casting.draft?.delay?.conditions.length === 0;
    (wantsConditions ? casting.conditionField : casting.diceField).element?.focus();
  });

  /** Whether a suggestion only completes the word that is being typed, and so can be taken before the line is read. */
  function finishes({ from, to, text }: Meaning): boolean {
    const typed = comparable(line.text.slice(from));
    const isAtEnd = to === line.understood.text.length && line.text.startsWith(line.understood.text);
    return isAtEnd && text.length > typed.length && comparable(text).startsWith(typed);
  }

  // Enter is pressed without looking, so it takes a suggestion only if that is the sole completion or was picked by arrow.
  function onkeydown(event: KeyboardEvent): void {
    const options = highlight.options();
    const option = options[highlight.index];
    const isTab = event.key === 'Tab' && !event.shiftKey;
    const isEnter = event.key === 'Enter' && !event.ctrlKey && !event.metaKey;
    const wantsFinish = isTab || (isEnter && options.filter(finishes).length === 1);
    if (option && wantsFinish && finishes(option)) put({ ...option, to: line.text.length });
    else if (isTab && line.isReading) void choose();
    else if (!option || (isEnter && line.isReading)) return goOn(event);
    else if (isTab) put(option);
    else if (event.key === 'Escape') isDismissed = true;
    else if (!isEnter || highlight.index > 0) return highlight.press(event);
    event.preventDefault();
  }

  function onfocusin(): void {
    line.hasFocus = true;
    isDismissed = false;
    lastEdit = null;
  }
</script>

<div class="line">
  <div class="box">
    <div class="rows">
      <div class="marks" aria-hidden="true">
        {#each stretches as { text, part }, index (`${index} ${part && part === line.unfinished ? text : ''}`)}<span
            class={part && [`is-${part.tone}`, { unfinished: part === line.unfinished }]}
            data-text={text}
          ></span>{/each}
      </div>
      <textarea
        bind:this={field}
        value={line.text}
        {@attach casting.lineField.attach}
        name="line"
        aria-label="Say the spell"
        aria-invalid={!!line.problem && !line.hasFocus}
        data-in-values
        placeholder={example}
        maxlength={LIMITS.line}
        rows="1"
        spellcheck="false"
        autocomplete="off"
        {...highlight.listProps}
        {onbeforeinput}
        {oninput}
        {onkeydown}
        {onfocusin}
        onfocusout={() => queueMicrotask(() => (line.hasFocus = false))}></textarea>
    </div>
  </div>
  {#if highlight.index >= 0}
    <div class="floating">
      <Options {highlight} label="Suggestions" key="Tab">
        {#snippet icon({ id })}<CreatureBadge id={id ?? null} />{/snippet}
      </Options>
    </div>
  {/if}
</div>

<style>
  .line {
    position: relative;
    margin: 0 1rem 0.5rem;
  }
  .box {
    max-height: 8.4rem;
    padding: 0;
    overflow-y: auto;
    border-color: var(--edge);
    background: var(--field);
  }
  .box:focus-within {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }
  .rows {
    position: relative;
  }
  /* The field's own text is unseen. The same text lies under it in colour, and gives the field its height. */
  textarea,
  .marks {
    padding: 0.65rem 0.6rem;
    font-size: 0.98rem;
    font-variant-numeric: normal;
    font-variant-ligatures: none;
    font-kerning: none;
    line-height: 1.35rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 0;
    outline: 0;
    background: none;
    color: transparent;
    caret-color: var(--ink);
    resize: none;
  }
  textarea::selection {
    background: color-mix(in srgb, var(--ink) 28%, transparent);
  }
  textarea::placeholder {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  /* A bolder face would be wider than the text in the field. */
  .is-name {
    -webkit-text-stroke: 0.045em;
  }
  .is-target,
  .is-stranger {
    text-decoration: underline var(--muted);
    text-underline-offset: 0.25em;
  }
  .is-stranger {
    color: var(--muted);
    text-decoration-style: dotted;
  }
  .is-source {
    color: var(--fire);
  }
  .is-focus {
    color: var(--normality);
  }
  .is-mistake {
    text-decoration: underline wavy var(--bad);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.2em;
  }
  /* A word that is being typed is no mistake until the typing stops. */
  .unfinished {
    animation: wait 0.9s step-end;
  }
  @keyframes wait {
    from {
      text-decoration-color: transparent;
    }
  }
  .floating {
    position: absolute;
    inset: calc(100% + 4px) 0 auto;
    max-width: none;
  }
</style>
