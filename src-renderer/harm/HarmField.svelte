<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { refuse } from '#shared/result';
  import { whole, type Format } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';

  const AMOUNT: Format<number> = {
    show: String,
    read(text) {
      if (/^\s*[-−]/.test(text)) refuse('To heal, choose Heal and give the amount.');
      return text.trim() === '' ? 0 : whole().read(text);
    },
  };

  let {
    value = $bindable(),
    name,
    label,
    onkeydown,
  }: { value: number; label: string } & Pick<HTMLInputAttributes, 'name' | 'onkeydown'> = $props();
</script>

<span class={{ muted: value === 0 }}>
  <ParsedInput {name} bind:value format={AMOUNT} aria-label={label} inputmode="numeric" {onkeydown} />
</span>

<style>
  span :global(input) {
    width: 3.4rem;
    font-weight: 620;
    text-align: center;
  }
</style>
