<script lang="ts">
  let {
    value = $bindable(),
    label,
    placeholder,
  }: { value: string; label: string; placeholder: string } = $props();
</script>

<label class="inset">
  <span>{label}</span><textarea bind:value aria-label={label} {placeholder} rows="1"></textarea>
</label>

<style>
  .inset {
    align-items: baseline;
  }
  textarea {
    flex: 1;
    width: 0;
    min-height: calc(2rem - 2px);
    max-height: 9rem;
    padding-block: 0.25rem;
    padding-left: 0;
    border: 0;
    outline: 0;
    resize: none;
    field-sizing: content;
  }
</style>
