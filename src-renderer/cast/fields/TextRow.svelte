<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import Row from './Row.svelte';

  let {
    value = $bindable(),
    label,
    ...rest
  }: HTMLTextareaAttributes & { value: string; label: string } = $props();
</script>

<Row {label}><textarea bind:value aria-label={label} rows="1" {...rest}></textarea></Row>
