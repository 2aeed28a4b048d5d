<script lang="ts">
  import type { SeatView } from '#shared/views/phone';
  import Details from '../ui/Details.svelte';
  import { asked } from './asked.svelte';

  let { view }: { view: SeatView } = $props();

  const sheet = asked('phone.sheet', () => ({}));
  const parts = $derived([{ title: 'Spells in play', rows: view.spells }, ...(sheet.value ?? [])]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<main class="stack page scroll" tabindex="0">
  <p><b>{view.figures}</b></p>
  {#each parts.filter(({ rows }) => rows.length > 0) as { title, rows }, index (index)}
    <section>
      <h2 class="title">{title}</h2>
      <Details {rows} />
    </section>
  {/each}
</main>

<style>
  main {
    gap: 1rem;
    padding-top: 0.8rem;
  }
</style>
