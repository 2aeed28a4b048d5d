<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '#shared/limits';
  import { whole } from './formats';
  import ParsedInput from './ParsedInput.svelte';

  interface Props {
    value: number;
    label: string;
    name?: string;
    min?: number;
    max?: number;
  }

  let { value = $bindable(), label, name, min = 0, max = LIMITS.count }: Props = $props();

  function step(by: number): void {
    value = Math.max(min, Math.min(max, value + by));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }
</script>

<span class="stepper" style:--digits={String(value).length}>
  <button
    type="button"
    class="quiet compact icon"
    tabindex="-1"
    data-repeats
    aria-label="{label}: one less"
    disabled={value <= min}
    onclick={() => step(-1)}
  >
    <Minus size={12} />
  </button>
  <ParsedInput
    {name}
    bind:value
    format={whole(min, max)}
    aria-label={label}
    inputmode="numeric"
    {onkeydown}
  />
  <button
    type="button"
    class="quiet compact icon"
    tabindex="-1"
    data-repeats
    aria-label="{label}: one more"
    disabled={value >= max}
    onclick={() => step(1)}
  >
    <Plus size={12} />
  </button>
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    align-items: center;
    color: var(--ink);
  }
  .stepper :global(input) {
    width: max(24px, calc(var(--digits) * 1ch + 6px));
    min-height: 24px;
    padding: 0;
    border-color: transparent;
    background: none;
    font-weight: 620;
    text-align: center;
  }
</style>
