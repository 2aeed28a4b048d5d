<script lang="ts">
  import { untrack } from 'svelte';
  import { underHeadings } from '#shared/format/story';
  import { asked } from './asked.svelte';

  /** The sessions that the player has paged back from, the latest first. */
  let later = $state<number[]>([]);
  const story = asked('phone.story', () => ({ before: later.at(-1) ?? null }));
  const recap = $derived(story.value);
  const session = $derived(recap?.session);

  /** The latest session opens at its latest line, and an earlier one at its start. */
  function open(page: HTMLElement): void {
    if (session) page.scrollTop = untrack(() => later.length) > 0 ? 0 : page.scrollHeight;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<main class="stack page scroll" tabindex="0" {@attach open}>
  <div class="row">
    <h2 class="title grow" dir="auto">{recap?.title ?? 'The story'}</h2>
    {#if later.length > 0}<button onclick={() => later.pop()}>Later</button>{/if}
    <button
      disabled={!recap || recap.session === 1 || later.includes(recap.session)}
      onclick={() => recap && later.push(recap.session)}
    >
      Earlier
    </button>
  </div>
  {#each underHeadings(recap?.lines ?? []) as { heading, lines }, index (index)}
    {#if heading}<h3 class="caption">{heading}</h3>{/if}
    {#each lines as { text }, index (index)}<p dir="auto">{text}</p>{/each}
  {/each}
  {#if recap === null}
    <p class="muted">{later.length > 0 ? 'Nothing earlier is told.' : 'The story has yet to begin.'}</p>
  {/if}
</main>

<style>
  main {
    padding-top: 0;
  }
  .row {
    position: sticky;
    top: 0;
    padding-block: 0.3rem;
    background: var(--panel);
  }
  h3 {
    margin-top: 0.4rem;
  }
  p {
    white-space: pre-line;
  }
</style>
