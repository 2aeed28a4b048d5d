<script lang="ts">
  import { whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import type { SheetFieldsProps } from '../../system';

  let { sheet = $bindable() }: SheetFieldsProps<'normality'> = $props();
</script>

<div class="row">
  <label class="inset">
    <span>Total SAN</span><ParsedInput name="san" bind:value={sheet.san} format={whole()} />
  </label>
  <span class="muted">Beliefs, foci and Magic Words go on their page.</span>
</div>

<style>
  .inset {
    width: 10rem;
  }
</style>
