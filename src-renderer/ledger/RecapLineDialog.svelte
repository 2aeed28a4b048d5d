<script lang="ts">
  import { untrack } from 'svelte';
  import type { Result } from '#shared/result';
  import type { RecapLine } from '#shared/views/ledger';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** It rewords a `line`, or adds one after an entry. */
  interface Props {
    session: number;
    players: boolean;
    line?: RecapLine;
    afterId?: string;
  }

  let { session, players, line, afterId = '' }: Props = $props();

  let text = $state(untrack(() => line?.text ?? ''));

  const reword = ({ key }: RecapLine, text: string | null): Promise<Result<unknown>> =>
    store.send('recap.reword', { session, players, key, text });
</script>

<Dialog
  draft="recap-line {players ? 'players' : 'director'} {line?.key ?? `after ${afterId}`}"
  title="{line ? 'Reword a line of' : 'Add a line to'} {players ? 'the players’' : 'your'} recap"
  action={line ? 'Save' : 'Add the line'}
  width={34}
  submit={() => (line ? reword(line, text) : store.send('recap.add', { players, afterId, text }))}
>
  <textarea bind:value={text} required rows="4" aria-label="Line"></textarea>
  {#if line?.original}<p class="muted small">Grimoire’s words: {line.original}</p>{/if}
  <p class="small">{players ? 'The players will read these words.' : 'Only your version has these words.'}</p>
  {#snippet buttons(finish)}
    {#if line?.original}
      <button type="button" onclick={() => finish(() => reword(line, null))}>Use Grimoire’s words</button>
    {/if}
  {/snippet}
</Dialog>
