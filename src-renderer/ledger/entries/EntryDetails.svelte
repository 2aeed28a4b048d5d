<script lang="ts">
  import { moment } from '#shared/format/time';
  import type { RowLine } from '#shared/views/ledger';
  import { getCasting } from '../../cast/model/casting.svelte';
  import { store } from '../../client/store.svelte';
  import { getTable } from '../../client/table';
  import { dialogs } from '../../ui/dialogs.svelte';
  import type { MenuItem } from '../../ui/Menu.svelte';
  import ConsequenceDialog from '../ConsequenceDialog.svelte';
  import CorrectHarmDialog from '../CorrectHarmDialog.svelte';
  import EditNoteDialog from '../EditNoteDialog.svelte';
  import PastDialog from '../PastDialog.svelte';
  import { bringBack, reverse } from '../reversing';

  /** An open entry: where each of its figures came from, and all that can be done to it. */
  let { line, seek }: { line: RowLine; seek?: (entryId: string) => unknown } = $props();

  const table = getTable();
  const casting = getCasting();

  const { id, status, audience } = $derived(line);
  const isLive = $derived(status === 'live');
  /** A cast's row may show only the name of its page, so its details begin with the whole sentence. */
  const details = $derived(
    line.isCast
      ? [{ label: moment(line.clock), text: `${line.subject} ${line.text}` }, ...line.details]
      : line.details,
  );
  const offered = (isOffered: unknown, label: string, run: MenuItem['run']): MenuItem[] =>
    isOffered ? [{ label, run }] : [];

  const rare = $derived([
    ...offered(seek, 'Show it in its session', () => seek?.(id)),
    ...offered(status !== 'undone', 'The table then', () => dialogs.open(PastDialog, { entryId: id })),
    ...offered(audience?.canChange && audience.isTold, 'Take back from the players', () =>
      store.runWithUndo('play.takeBack', { entryId: id }),
    ),
    ...offered(line.isCast && isLive, 'Add a consequence', () =>
      dialogs.open(ConsequenceDialog, { castId: id, secret: !line.isThePartys }),
    ),
    ...offered(line.isCast && isLive, 'Reverse this cast', () => reverse(table, id)),
  ]);
  const usual = $derived([
    ...offered(audience?.canChange && !audience.isTold, 'Tell the players', () =>
      store.runWithUndo('play.tell', { entryIds: [id] }),
    ),
    ...offered(line.note !== null && isLive, 'Edit or strike out', () =>
      dialogs.open(EditNoteDialog, { line }),
    ),
    ...offered(line.harm && (isLive || status === 'struck out'), 'Correct the Harm', () =>
      dialogs.open(CorrectHarmDialog, { line }),
    ),
    ...offered(line.reversedId && status !== 'undone', 'Bring the cast back', () =>
      bringBack(table, line.reversedId ?? id),
    ),
    ...offered(line.keepsFigures && isLive, 'Take this back', () =>
      store.runWithUndo('figures.drop', { entryId: id }),
    ),
    ...offered(line.isCast && isLive, 'Correct this cast', () => casting.correct(id)),
    ...offered(line.isCast, 'Cast again', () => casting.recall.load(id)),
  ]);
</script>

<div class="stack tight working">
  {#if details.length > 0}
    <dl>
      {#each details as { label, text }, index (index)}
        <div>
          <dt class="caption">{label}</dt>
          <dd>{text}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if audience?.theirs}<p class="small muted">The players read: {audience.theirs}</p>{/if}
  <div class="wrap">
    {#each rare as { label, run } (label)}<button class="quiet muted" onclick={run}>{label}</button>{/each}
    <span class="grow"></span>
    {#each usual as { label, run } (label)}<button onclick={run}>{label}</button>{/each}
  </div>
</div>

<style>
  .working {
    padding: 0 0.9rem 0.8rem 8.7rem;
  }
  dl {
    columns: 13rem;
    column-gap: 1.8rem;
  }
  dl > div {
    padding-bottom: 0.5rem;
    break-inside: avoid;
  }
  dd {
    white-space: pre-line;
  }
  .wrap {
    margin-left: -0.75rem;
  }
</style>
