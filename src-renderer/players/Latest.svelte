<script lang="ts">
  import { restOfLine } from '#shared/format/story';
  import type { PlayersView } from '#shared/views/app';
  import Result from './Result.svelte';

  /** Beside a result there is room for this many other lines. */
  const BESIDE_RESULT = 1;

  let { result, latest, spells }: Pick<PlayersView, 'result' | 'latest' | 'spells'> = $props();

  const lines = $derived(result ? latest.slice(0, BESIDE_RESULT) : latest);
</script>

<div class="latest">
  {#if result}<Result cast={result} />{/if}
  {#if spells.length > 0}
    <ul aria-label="Spells">
      {#each spells as { label, text }, index (index)}
        <li class="wrap"><b>{label}</b><span class="muted figure">{text}</span></li>
      {/each}
    </ul>
  {/if}
  {#if lines.length > 0}
    <ol aria-label="Latest">
      {#each lines as line, index (index)}
        {const rest = $derived(restOfLine(line))}
        <li class="muted clamp">
          <b>{line.subject}</b>
          <span dir={line.kind === 'note' ? 'auto' : undefined}>{line.text}</span>
          {rest && `· ${rest}`}
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .latest,
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }
  :is(ul, ol):not(:first-child) {
    padding-top: 0.6em;
    border-top: 1px solid var(--line);
  }
  /* The time goes under a name that needs the room. */
  .wrap {
    justify-content: space-between;
    gap: 0 0.6em;
  }
  /* These are in the log in full, and a long note would make all the rest too small to read. */
  ol li {
    --lines: 4;
  }
  ol b {
    color: var(--ink);
  }
</style>
