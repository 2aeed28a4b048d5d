<script lang="ts">
  import type { Remedy } from '#shared/views/plan';
  import { getCasting } from './model/casting.svelte';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getBoard } from '../map/board.svelte';
  import PlanGrid from '../ui/PlanGrid.svelte';

  const casting = getCasting();
  const board = getBoard();
  const { draft } = $derived(casting);
  const unread = $derived(draft && casting.spells.unreadIn(draft));
  const asked = live('cast.plan', () => (draft && !unread ? { draft } : null));
  const plan = $derived(asked.value);

  $effect(() => {
    board.suggested =
      plan?.remedies.flatMap(({ act, text }) => (act?.kind === 'step' ? { at: act.to, text } : []))[0] ??
      null;
    return () => (board.suggested = null);
  });

  async function apply({ change, act }: Pick<Remedy, 'change' | 'act'>): Promise<void> {
    if (!draft) return;
    Object.assign(draft, structuredClone(change));
    if (act?.kind === 'step') await store.run('marker.move', { markerId: draft.casterId, to: act.to });
    if (act?.kind === 'stoke') await store.run('source.stoke', { sourceId: act.sourceId });
    if (act?.kind === 'relight') await store.run('source.light', { sourceId: act.sourceId, lit: true });
  }
</script>

<section aria-label="Spell planner">
  <div class="row">
    <p class="grow small budget">{plan?.summary[0]?.label} <b>{plan?.summary[0]?.text}</b></p>
    <button
      class="compact"
      disabled={!plan}
      onclick={() =>
        draft && store.run('players.offer', { draft, plan: true, openedPage: casting.spell?.openedPage })}
    >
      Offer the plan
    </button>
  </div>
  {#if plan}
    <div class="plan">
      <div class="grow scroll">
        <PlanGrid grid={plan.grid} take={({ change }) => change && apply({ change, act: null })} />
      </div>
      {#if plan.summary.length > 1}
        <div class="stack tight scroll remedies small" role="group" aria-label="Ways to afford it">
          {#each plan.summary.slice(1) as { label, text } (label)}<p>
              <span class="muted">{label}</span> <b>{text}</b>
            </p>{/each}
          {#each plan.remedies as remedy, index (index)}
            <button onclick={() => apply(remedy)}>
              {remedy.text}<span class="muted">{remedy.promise}</span>
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {:else}
    <p class="muted">{unread ?? asked.reason ?? 'Choose a caster first.'}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0 0.6rem 0.2rem 0.8rem;
  }
  .plan {
    display: flex;
    gap: 0.6rem;
    min-height: 0;
    margin-top: 0.2rem;
  }
  .budget {
    line-height: 1.15;
  }
  .plan > .grow {
    flex: 1 0 auto;
    max-width: 82%;
  }
  .remedies {
    flex: 0 1 27%;
    min-width: 0;
  }
  .remedies button {
    flex-direction: column;
    align-items: flex-start;
    gap: 0;
    padding-inline: 0.45rem;
    line-height: 1.25;
    text-align: left;
  }
</style>
