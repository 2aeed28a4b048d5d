<script lang="ts">
  import { underHeadings } from '#shared/format/story';
  import { plural } from '#shared/format/text';
  import type { PlayersView } from '#shared/views/app';
  import { shrinkText } from './shrink';

  let { previously }: { previously: NonNullable<PlayersView['previously']> } = $props();
</script>

<section aria-label="Previously" {@attach shrinkText}>
  <h2 class="title">Previously <span class="muted">{previously.title}</span></h2>
  {#each underHeadings(previously.lines) as { heading, lines }, index (index)}
    {#if heading}<h3 class="caption">{heading}</h3>{/if}
    {#each lines as { text }, index (index)}<p dir="auto">{text}</p>{/each}
  {:else}
    <p class="muted">The story has yet to begin.</p>
  {/each}
  {#if previously.more > 0}<p class="muted">The recap has {plural(previously.more, 'more line')}.</p>{/if}
</section>

<style>
  section {
    --fit: 1;
    flex: 1;
    padding-left: 0.6rem;
    overflow: auto;
    font-size: calc(1.4rem * var(--fit));
  }
  h2 {
    font-size: 1.6em;
  }
  h2 span {
    margin-left: 0.4em;
    font-size: 0.6em;
  }
  h3 {
    margin-top: 0.9em;
    font-size: 0.65em;
  }
  p {
    margin-top: 0.3em;
  }
</style>
