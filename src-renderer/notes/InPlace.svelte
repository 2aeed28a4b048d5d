<script lang="ts" generics="T">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { attempt, type Result } from '#shared/result';
  import { notify } from '../client/notices.svelte';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import type { Format } from '../ui/formats';
  import Clash from './Clash.svelte';
  import { Typing } from './typing.svelte';

  interface Props {
    /** A word for the field, then the id of what it belongs to. Its draft is kept under that. */
    name: string;
    label: string;
    value: T;
    format: Format<T>;
    save: (value: T) => Promise<Result<unknown>>;
  }

  /** It reads as text until it is clicked. Enter or leaving it saves, and Escape gives up. */
  let { name, label, value, format, save }: Props = $props();

  const shown = $derived(format.show(value));
  const typing = new Typing(
    untrack(() => `in-place ${name}`),
    () => shown,
    send,
  );
  const read = $derived(attempt(() => format.read(typing.text)));

  async function send(): Promise<Result<unknown>> {
    if (!read.ok) return { ok: false, reason: `${label}: ${read.reason}` };
    return dequal(read.value, value) ? read : save(read.value);
  }

  async function commit(): Promise<void> {
    const reason = await typing.commit();
    if (reason === null) return;
    notify(reason, 'bad');
    typing.discard();
  }

  function keep(text: string): void {
    typing.replaceWith(text);
    void commit();
  }

  function onkeydown({
    key,
    isComposing,
    currentTarget: field,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (isComposing || (key !== 'Escape' && key !== 'Enter')) return;
    if (key === 'Escape') typing.discard();
    else void commit();
    field.blur();
  }
</script>

<span class={{ long: shown.length > 12 }}>
  <input
    {name}
    bind:value={typing.text}
    aria-label={label}
    aria-invalid={!read.ok}
    title={read.ok ? undefined : read.reason}
    autocomplete="off"
    dir="auto"
    size={Math.max(1, shown.length)}
    onfocus={({ currentTarget }) => typing.isRestored || currentTarget.select()}
    onchange={commit}
    {onkeydown}
  />
  {#if typing.clashes}
    <div class="floating"><Clash mine={typing.text} theirs={shown} {keep} /></div>
  {:else if typing.isRestored}
    <div class="floating"><DraftNote use={commit} discard={() => typing.discard()} /></div>
  {/if}
</span>

<style>
  /* The field's padding overhangs the text around it, so the field may be that much wider than its place. */
  span {
    --overhang: 0.28rem;
    position: relative;
    display: inline-block;
    min-width: 0;
    max-width: calc(100% + 2 * var(--overhang));
    margin-inline: calc(-1 * var(--overhang));
  }
  input {
    min-width: 24px;
    max-width: 100%;
    min-height: 24px;
    padding: 0 0.2rem;
    border-color: transparent;
    background: none;
    font-variant-numeric: inherit;
    text-align: center;
    field-sizing: content;
  }
  input:is(:hover, :focus) {
    border-color: var(--edge);
    background: var(--field);
  }
  /* A short figure may overhang its field by a hair, and must not lose a digit for that. */
  .long input {
    text-overflow: ellipsis;
  }
  .floating {
    position: absolute;
    top: calc(100% + 0.2rem);
    z-index: 5;
    width: max-content;
    padding: 0.5rem 0.7rem;
    color: var(--ink);
    font:
      1rem/1.4 'Inter Variable',
      sans-serif;
  }
</style>
