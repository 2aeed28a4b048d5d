<script lang="ts">
  import { clashes } from '#shared/clash';
  import Clash from './Clash.svelte';

  interface Props {
    label: string;
    rows: number;
    /** What is typed, what that began from, and what is on record now. */
    notes: string;
    was: string;
    present: string;
  }

  /** The prep in a dialog, which saves it with its other fields. */
  let { label, rows, notes = $bindable(), was = $bindable(), present }: Props = $props();

  /** Goes before the text that was begun from, which may be empty. */
  const MARK = '>';

  function keep(text: string): void {
    notes = text;
    was = present;
  }
</script>

<label class="field"><span>{label}</span><textarea name="notes" bind:value={notes} {rows}></textarea></label>
<!-- Through this the dialog's draft knows what it began from, so that an old draft asks too. -->
<input
  type="hidden"
  name="notes-were"
  value={notes === was ? '' : MARK + was}
  oninput={({ currentTarget }) => currentTarget.value && (was = currentTarget.value.slice(MARK.length))}
/>
{#if clashes(present, was, notes)}<Clash mine={notes} theirs={present} canJoin {keep} />{/if}
