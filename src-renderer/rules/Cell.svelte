<!-- A cell that reads as text, and is a field wherever it is clicked. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Field, Provenance } from '#shared/views/rules';
  import Mark from '../ui/Mark.svelte';

  interface Props {
    text: string;
    /** What the rules have, which Escape brings back. */
    saved: string;
    field: Field;
    name: string;
    label: string;
    mark?: Provenance | null;
    isWrong: boolean;
    /** Shows an arrow, so that the cell is seen to be a choice. */
    isSwitch: boolean;
    commit: () => unknown;
  }

  let { text = $bindable(), saved, field, name, label, mark, isWrong, isSwitch, commit }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape' && text !== saved) {
      text = saved;
      commit();
    }
    // Leaving the field saves it, and gives Undo back to the campaign.
    event.currentTarget.closest('td')?.focus();
  }
</script>

<div class={['cell', { wrong: isWrong, unsaved: text !== saved }]}>
  <div class="grow text">
    {#if field.choices}
      <span class={{ muted: text === 'No' }} aria-hidden="true">
        {text}{#if isSwitch}<ChevronDown size={12} />{/if}
      </span>
      <select {name} aria-label={label} bind:value={text} onchange={commit}>
        {#each field.choices as choice (choice)}<option>{choice}</option>{/each}
      </select>
    {:else}
      <!-- It gives the field its size. -->
      <span class="sizer">{text || field.ifEmpty}&ZeroWidthSpace;</span>
      <textarea
        {name}
        aria-label={label}
        aria-invalid={isWrong}
        placeholder={field.ifEmpty}
        rows="1"
        spellcheck="false"
        bind:value={() => text, (typed) => (text = typed.replaceAll('\n', ' '))}
        onchange={commit}
        onfocus={({ currentTarget }) => field.holds !== 'text' && currentTarget.select()}
        {onkeydown}></textarea>
    {/if}
  </div>
  {#if mark}<Mark provenance={mark} />{/if}
</div>

<style>
  .cell {
    display: flex;
    align-items: center;
    border-radius: 0.3rem;
  }
  .cell:hover {
    background: var(--raised);
  }
  .cell:focus-within {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
    background: var(--field);
  }
  .unsaved:not(:focus-within) {
    outline: 1px dashed var(--bad);
    outline-offset: -1px;
  }
  .cell.wrong {
    outline: 2px solid var(--bad);
    outline-offset: -1px;
  }
  .text {
    position: relative;
    min-width: 24px;
  }
  .cell:has(:global(.tag)) .text {
    flex: 0 1 auto;
  }
  .cell > :global(.tag) {
    margin-right: 0.45rem;
  }
  span,
  textarea {
    display: block;
    min-height: 24px;
    padding: 0.35rem 0.45rem;
    overflow-wrap: break-word;
    white-space: pre-wrap;
  }
  span > :global(svg) {
    margin-left: 0.3rem;
    color: var(--muted);
    vertical-align: middle;
  }
  .sizer {
    visibility: hidden;
  }
  textarea,
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    border: 0;
    outline: 0;
  }
  textarea {
    overflow: hidden;
    background: none;
    resize: none;
  }
  select {
    opacity: 0;
    cursor: pointer;
  }
</style>
