<script lang="ts" generics="T">
  interface Props {
    value: T;
    label: string;
    name?: string;
    options: readonly (readonly [T, string])[];
    compact?: boolean;
  }

  let { value = $bindable(), label, name, options, compact = false }: Props = $props();
  /** Radios of one name are one choice, and a form may hold this one twice. */
  const group = $props.id();
</script>

<fieldset {name} class={['wrap', { compact }]} role="radiogroup" aria-label={label}>
  {#each options as [option, text] (option)}
    <label>
      <input
        type="radio"
        name={group}
        value={String(option)}
        checked={value === option}
        onchange={() => (value = option)}
      />
      <span>{text}</span>
    </label>
  {/each}
</fieldset>

<style>
  .wrap {
    gap: 0.25rem;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 2rem;
    padding: 0 0.65rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }
  .compact label {
    min-height: 24px;
    padding: 0 0.5rem;
    border-color: transparent;
    color: var(--muted);
    font-size: 0.92rem;
  }
  label:hover {
    background: var(--raised);
  }
  .wrap label:has(:checked) {
    color: var(--ink);
    border-color: var(--ink);
    background: var(--raised);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
  input[type='radio'] {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    opacity: 0;
    cursor: pointer;
  }
</style>
