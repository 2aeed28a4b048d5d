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
  }

  let { value = $bindable(), format, lazy = false, ...rest }: Props = $props();

  let input = $state<HTMLInputElement>();
  let text = $state(untrack(() => format.show(value)));
  const shown = $derived(format.show(value));
  const read = $derived(attempt(() => format.read(text)));

  // Text that already means the value stays as typed, so that the caret does not jump.
  $effect(() => {
    void shown;
    untrack(() => {
      if (!read.ok || format.show(read.value) !== shown || document.activeElement !== input) text = shown;
    });
  });

  $effect(() => input?.setCustomValidity(read.ok ? '' : read.reason));

  function take(event: Event & { currentTarget: HTMLInputElement }): void {
    text = event.currentTarget.value;
    if (read.ok && lazy === (event.type === 'change')) value = read.value;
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
  onfocusout={() => queueMicrotask(() => input && read.ok && (text = format.show(read.value)))}
  {...rest}
/>
