<script lang="ts" module>
  /** Text that could not be read, and the value that it was typed over, by the fields that have an `owner`. */
  const unread = new WeakMap<object, Record<string, { text: string; over: string } | undefined>>();
</script>

<script lang="ts" generics="T">
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { attempt } from '#shared/result';
  import type { Format } from './formats';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: T;
    format: Format<T>;
    /** Sets `value` only on a change event, for a field whose every change is a command. */
    lazy?: boolean;
    /** What it edits, and which part. Text that cannot be read then comes back when the field does. */
    owner?: [object, string];
  }

  let { value = $bindable(), format, lazy = false, owner, ...rest }: Props = $props();

  let input = $state<HTMLInputElement>();
  const shown = $derived(format.show(value));
  const left = untrack(() => owner && unread.get(owner[0])?.[owner[1]]);
  let followed = untrack(() => shown);
  let text = $state(left?.over === followed ? left.text : followed);
  /** Text that a lazy field has yet to hand over, which a late reply must not replace. */
  let isPending = false;
  const read = $derived(attempt(() => format.read(text)));

  // Text that already means the value stays as typed, so that the caret does not jump.
  $effect(() => {
    if (shown === followed) return;
    followed = shown;
    if (isPending) return;
    untrack(() => {
      if (!read.ok || format.show(read.value) !== shown || document.activeElement !== input) text = shown;
      remember();
    });
  });

  $effect(() => input?.setCustomValidity(read.ok ? '' : read.reason));

  function take(event: Event & { currentTarget: HTMLInputElement }): void {
    text = event.currentTarget.value;
    isPending = lazy && event.type === 'input';
    const handsOver = event.type === (lazy ? 'change' : 'input');
    if (read.ok && handsOver) value = read.value;
    remember();
  }

  function onfocusout(): void {
    // Text that was typed and then put back as it was brings no change event.
    if (isPending) text = shown;
    isPending = false;
    queueMicrotask(() => input && read.ok && (text = format.show(read.value)));
  }

  function remember(): void {
    if (owner)
      unread.set(owner[0], {
        ...unread.get(owner[0]),
        [owner[1]]: read.ok ? undefined : { text, over: shown },
      });
  }
</script>

<input
  bind:this={input}
  value={text}
  autocomplete="off"
  data-figure
  aria-invalid={!read.ok && text !== ''}
  title={read.ok ? undefined : read.reason}
  oninput={take}
  onchange={take}
  onfocus={() => input?.select()}
  {onfocusout}
  {...rest}
/>
