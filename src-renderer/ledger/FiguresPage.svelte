<script lang="ts">
  import type { SessionNumber } from '#shared/model/session';
  import { live } from '../client/live.svelte';
  import SessionCharts from './SessionCharts.svelte';
  import RecapSections from './recap/RecapSections.svelte';

  let { session, seek }: { session: SessionNumber; seek: (entryId: string) => unknown } = $props();

  const recap = live('ledger.recap', () => ({ session, players: false }));
  const sections = $derived(recap.value?.sections.filter(({ part }) => part === 'figures'));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="grow scroll" aria-label="Figures" tabindex="0">
  <div class="stack tallies">
    {#if sections?.length === 0}<p class="muted">Nothing was cast, paid or dealt in this session.</p>{/if}
    <RecapSections sections={sections ?? []} />
  </div>
  <div class="stack"><SessionCharts {session} {seek} /></div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-content: start;
    gap: 3rem;
    padding: 0.8rem calc(var(--margin) + 0.9rem) 1.5rem;
  }
  .tallies {
    gap: 1.3rem;
    --small: 1rem;
    --label: 13rem;
  }
</style>
