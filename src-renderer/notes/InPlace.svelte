<script lang="ts" generics="T">
  import { dequal } from 'dequal';
  import type { Result } from '#shared/result';
  import { notify } from '../client/notices.svelte';
  import type { Format } from '../ui/formats';
  import { complaintOf } from '../ui/forms';
  import ParsedInput from '../ui/ParsedInput.svelte';

  interface Props {
    label: string;
    value: T;
    format: Format<T>;
    save: (value: T) => Promise<Result<unknown>>;
  }

  /** It reads as text until it is clicked. Enter or leaving it saves, and Escape gives up. */
  let { label, value, format, save }: Props = $props();

  /** Counts the times that the field has gone back to what is on record. */
  let resets = $state(0);

  async function commit(next: T): Promise<void> {
    const result = dequal(next, value) ? null : await save(next);
    if (result?.ok === false) giveUp(result.reason);
  }

  function giveUp(reason: string): void {
    notify(reason, 'bad');
    resets++;
  }

  function onblur({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    // A field that the page no longer shows is left alone.
    if (field.isConnected && !field.validity.valid) giveUp(complaintOf(field));
  }

  function onkeydown({
    key,
    currentTarget: field,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (key === 'Escape') {
      field.value = format.show(value);
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    if (key === 'Escape' || key === 'Enter') field.blur();
  }
</script>

<span class={{ long: format.show(value).length > 12 }}>
  {#key resets}
    <ParsedInput
      lazy
      bind:value={() => value, commit}
      {format}
      aria-label={label}
      dir="auto"
      size={Math.max(1, format.show(value).length)}
      {onkeydown}
      {onblur}
    />
  {/key}
</span>

<style>
  span {
    position: relative;
    display: inline-block;
    min-width: 0;
    max-width: 100%;
    margin-inline: -0.28rem;
  }
  span :global(input) {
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
  span :global(input:is(:hover, :focus)) {
    border-color: var(--edge);
    background: var(--field);
  }
  /* A short figure may overhang its field by a hair, and must not lose a digit for that. */
  .long :global(input) {
    text-overflow: ellipsis;
  }
</style>
