<script lang="ts" generics="T">
  import { tick, untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { attempt } from '#shared/result';
  import { announceRewrite } from './drafts/fields';
  import { isAllSelected } from './focus';
  import type { Format } from './formats';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: T;
    format: Format<T>;
    /** Sets `value` only on a change event, for a field whose every change is a command. */
    lazy?: boolean;
  }

  let { value = $bindable(), format, lazy = false, ...rest }: Props = $props();

  let input = $state<HTMLInputElement>();
  const shown = $derived(format.show(value));
  let followed = untrack(() => shown);
  let text = $state(followed);
  /** Text that a lazy field has yet to hand over, which a late reply must not replace. */
  let isPending = false;
  /** The value as it was when the field got the focus. */
  let began: { value: T } | null = null;
  const read = $derived(attempt(() => format.read(text)));

  // Text that already means the value stays as typed, so that the caret does not jump.
  $effect(() => {
    if (shown === followed) return;
    followed = shown;
    if (isPending) return;
    untrack(() => {
      if (!read.ok || format.show(read.value) !== shown || document.activeElement !== input) rewrite();
      announceRewrite(input);
    });
  });

  $effect(() => input?.setCustomValidity(read.ok ? '' : read.reason));

  /** Text that was selected stays so, or the next key would add to the new text and not replace it. */
  function rewrite(): void {
    const isSelected = input && isAllSelected(input);
    text = shown;
    if (isSelected) void tick().then(() => document.activeElement === input && input?.select());
  }

  function take(event: Event & { currentTarget: HTMLInputElement }): void {
    text = event.currentTarget.value;
    isPending = lazy && event.type === 'input';
    const handsOver = event.type === (lazy ? 'change' : 'input');
    if (read.ok && handsOver) value = read.value;
    if (read.ok || lazy || !began) return;
    // Unreadable text puts back the value from before the typing. Otherwise "2 months" would leave "2 m" behind.
    followed = format.show(began.value);
    if (followed !== shown) value = began.value;
  }

  function onfocus(): void {
    began = { value };
    input?.select();
  }

  function onfocusout(): void {
    began = null;
    // Text that was typed and then put back as it was brings no change event.
    if (isPending) text = shown;
    isPending = false;
    queueMicrotask(() => input && read.ok && (text = format.show(read.value)));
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
  {onfocus}
  {onfocusout}
  {...rest}
/>
