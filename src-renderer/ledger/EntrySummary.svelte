<script lang="ts">
  import { roundOrTime } from '#shared/format/story';
  import { joined } from '#shared/format/text';
  import type { EntryLine } from '#shared/views/ledger';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import { directionOf } from '../ui/right-to-left';
  import EntryTags from './EntryTags.svelte';

  /** An entry in one line. */
  let { line }: { line: EntryLine } = $props();
</script>

<span class="muted figure">{roundOrTime(line)}</span>
<span class="disc"><CreatureBadge id={line.characterId} size={1.25} /></span>
<span class="grow clip">
  <span class={{ crossedOut: line.status !== 'live' }}>
    <b>{line.subject}</b>
    <span dir={line.note === line.text ? directionOf(line.text) : undefined}>{line.text}</span>
  </span>
  {#if line.aside || line.after.length > 0}<span class="muted">
      · {joined([line.aside, ...line.after])}
    </span>{/if}
</span>
<EntryTags {line} />
{#if line.verdict}<span class="{line.verdict.tone} clip verdict">{line.verdict.text}</span>{/if}

<style>
  .figure {
    flex: none;
    min-width: var(--when-width, 0);
    margin-right: 0.4rem;
  }
  .disc {
    flex: none;
    width: 1.25rem;
    margin-left: -0.3rem;
  }
  .crossedOut {
    color: var(--muted);
    text-decoration: line-through;
  }
  .verdict {
    flex: none;
    max-width: 35%;
  }
</style>
