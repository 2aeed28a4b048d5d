<script lang="ts">
  import Row from './Row.svelte';

  let {
    value = $bindable(),
    label,
    placeholder,
  }: { value: string; label: string; placeholder: string } = $props();
</script>

<Row {label}><textarea bind:value aria-label={label} {placeholder} rows="1"></textarea></Row>
