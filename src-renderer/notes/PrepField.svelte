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

  /** A prefix for `was` in the hidden field, to tell empty prep from a field that is not in use. */
  const MARK = '>';

  function keep(text: string): void {
    notes = text;
    was = present;
  }
</script>

<label class="field"><span>{label}</span><textarea name="notes" bind:value={notes} {rows}></textarea></label>
<!-- This keeps `was` in the dialog's draft, so that a restored draft also notices prep that has changed since. -->
<input
  type="hidden"
  name="notes-were"
  value={notes === was ? '' : MARK + was}
  oninput={({ currentTarget }) => currentTarget.value && (was = currentTarget.value.slice(MARK.length))}
/>
{#if clashes(present, was, notes)}<Clash mine={notes} theirs={present} canJoin {keep} />{/if}
