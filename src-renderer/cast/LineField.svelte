<script lang="ts">
  import { LIMITS } from '#shared/limits';
  import type { LinePart } from '#shared/views/line';
  import { getCasting } from './model/casting.svelte';
  import { announceRewrite } from '../ui/drafts/fields';
  import { onEnter } from '../ui/forms';
  import { Highlight } from '../ui/highlight.svelte';
  import Options from '../ui/Options.svelte';
  import type { SaidLine } from './model/said-line.svelte';

  let { line, example }: { line: SaidLine; example: string } = $props();

  const casting = getCasting();
  let input = $state<HTMLInputElement>();
  let isOpen = $state(false);
  let hasFocus = $state(false);
  let scrolled = $state(0);

  const highlight = new Highlight(
    () => (isOpen && !line.isReading ? line.completions.names.map((label) => ({ label })) : []),
    ({ label }) => line.type(`${line.text.slice(0, line.completions.from)}${label} `),
  );

  /** The line in stretches, to lie under the field. A part is marked only while the text up to its end is as it was read. */
  const stretches = $derived.by(() => {
    const { text, parts } = line.understood;
    const all: { text: string; part?: LinePart }[] = [];
    let end = 0;
    for (const part of parts.filter(({ to }) => line.text.startsWith(text.slice(0, to)))) {
      all.push({ text: text.slice(end, part.from) }, { text: text.slice(part.from, part.to), part });
      end = part.to;
    }
    return [...all, { text: line.text.slice(end) }];
  });

  // Text that is not in the fields is invalid, which stops the cast and keeps it in the form's draft.
  $effect(() => {
    input?.setCustomValidity(line.isReading ? 'It is still being read.' : (line.problem ?? ''));
    announceRewrite(input);
  });

  function oninput({ currentTarget: field }: Event & { currentTarget: HTMLInputElement }): void {
    isOpen = hasFocus && field.selectionStart === field.value.length;
    line.type(field.value);
  }

  const toDice = onEnter(() => casting.diceField.element?.focus());

  function onkeydown(event: KeyboardEvent): void {
    const option = highlight.options()[highlight.index];
    if (!option) return toDice(event);
    if (event.key === 'Escape') isOpen = false;
    else if (event.key === 'Tab' && !event.shiftKey) highlight.choose(option);
    else return highlight.press(event);
    event.preventDefault();
  }
</script>

<div class="line">
  <div class="marks" aria-hidden="true">
    <span style:margin-left="{-scrolled}px">
      {#each stretches as { text, part }, index (index)}<span
          class={part && ['part', part.problem ? 'wrong' : `is-${part.tone}`]}
          data-text={text}
        ></span>{/each}
    </span>
  </div>
  <input
    bind:this={input}
    value={line.text}
    {@attach casting.lineField.attach}
    aria-label="Say the spell"
    aria-invalid={!!line.problem && !hasFocus}
    data-figure={line.problem && !hasFocus ? '' : undefined}
    placeholder={example}
    maxlength={LIMITS.line}
    spellcheck="false"
    {...highlight.inputProps}
    {oninput}
    {onkeydown}
    onscroll={() => (scrolled = input?.scrollLeft ?? 0)}
    onfocusin={() => (hasFocus = true)}
    onfocusout={() => queueMicrotask(() => (hasFocus = isOpen = false))}
  />
  {#if highlight.index >= 0}<div class="floating"><Options {highlight} label="Suggestions" /></div>{/if}
</div>

<style>
  .line {
    position: relative;
    margin: 0 1rem 0.5rem;
  }
  input,
  .marks {
    width: 100%;
    height: 2.8rem;
    padding: 0 0.6rem;
    font-size: 0.95rem;
    font-variant-numeric: normal;
  }
  input {
    position: relative;
    background: none;
  }
  /* The same text in the same place, unseen but for the marks under its parts. */
  .marks {
    position: absolute;
    display: flex;
    align-items: center;
    overflow: clip;
    overflow-clip-margin: content-box;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--field);
    color: transparent;
    white-space: pre;
  }
  .marks [data-text]::before {
    content: attr(data-text);
  }
  .part {
    --tone: var(--muted);
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--tone) 16%, transparent);
    box-shadow: 0 2px var(--tone);
  }
  .is-name {
    --tone: var(--ink);
  }
  .is-target {
    --tone: var(--bad);
  }
  .is-source {
    --tone: var(--fire);
  }
  .wrong {
    background: none;
    box-shadow: none;
    text-decoration: underline wavy var(--bad);
  }
  .floating {
    position: absolute;
    inset: calc(100% + 2px) 0 auto;
    max-width: none;
  }
</style>
