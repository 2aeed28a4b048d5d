<script lang="ts">
  import { joined, moment, roundName } from '#shared/format';
  import { PHONES } from '#shared/limits';
  import Details from '../ui/Details.svelte';
  import { asked } from './asked.svelte';

  const PAGE = 30;

  let count = $state(PAGE);
  const story = asked('phone.story', () => ({ count }));
  const lines = $derived(story.value ?? []);
</script>

<main class="page scroll">
  {#each lines as { subject, text, verdict, aside, after, details, clock, round }, index (lines.length - index)}
    <details>
      <summary>
        <span class="row small">
          <span class="grow">{round ? roundName(round) : moment(clock)}</span>
          {#if verdict}<span class={verdict.tone}>{verdict.text}</span>{/if}
        </span>
        <span class="sentence"><b>{subject}</b> {text}</span>
        {joined([aside, ...after])}
      </summary>
      <div class="small"><Details rows={details} /></div>
    </details>
  {:else}
    {#if story.value}<p class="muted">Nothing has happened yet.</p>{/if}
  {/each}
  {#if lines.length === count && count < PHONES.storyLines}
    <button onclick={() => (count += PAGE)}>Earlier</button>
  {/if}
</main>

<style>
  details {
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  summary {
    display: block;
  }
  .sentence {
    display: block;
    color: var(--ink);
  }
  button {
    width: 100%;
    margin-top: 0.6rem;
  }
</style>
