<script lang="ts">
  import { spellsOn } from '../client/table';
  import { duration, moment } from '#shared/format/time';
  import CardFigures from '../characters/CardFigures.svelte';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { wholeMap } from '../drawing/framing';
  import StageScene from '../players/StageScene.svelte';
  import { rootTextSize } from '../ui/appearance';
  import Dialog from '../ui/Dialog.svelte';
  import EntrySummary from './EntrySummary.svelte';

  let { entryId }: { entryId: string } = $props();

  const asked = live('table.at', () => ({ entryId }));
  const past = $derived(asked.value);

  function go(id: string | null | undefined): void {
    if (id && !asked.stale) entryId = id;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft') go(past?.previousId);
    if (key === 'ArrowRight') go(past?.nextId);
  }
</script>

<svelte:window {onkeydown} />

<Dialog title="The table as it was{past ? `, on ${moment(past.view.clock)}` : ''}" width={84}>
  {#if past}
    {const { scene, characters, waiting, active } = $derived(past.view)}
    <p class="row box" role="status" aria-label="Just after">
      <span class="tag">read-only, just after</span><EntrySummary line={past.line} />
    </p>
    <div class="past">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <ul class="stack tight scroll" aria-label="Party then" tabindex="0">
        {#each characters.filter(({ retired }) => !retired) as character (character.id)}
          <li class="box" aria-label={character.name}>
            <b>{character.name}</b><CardFigures card={character} />
          </li>
        {/each}
      </ul>
      <div class="map">
        <StageScene
          scene={{
            ...scene,
            markers: scene.markers.map((each) => ({
              ...each,
              harm: '',
              effects: spellsOn(past.view, each.id),
            })),
            listed: past.listed,
            casterId: null,
            targetIds: [],
            drawIds: [],
            survey: null,
            area: null,
            turnId: scene.fight?.order.find(({ current }) => current)?.id ?? null,
            units: past.view.units,
            frame: wholeMap(scene),
          }}
          rem={rootTextSize()}
        />
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <ul class="stack tight scroll" aria-label="Spells then" tabindex="0">
        {#each waiting as { id, name, met, conditions } (id)}<li class="box">
            <b>{name}</b>
            <p class="muted small">waiting, {met} of {conditions.length}</p>
          </li>{/each}
        {#each active as { id, name, left } (id)}<li class="box">
            <b>{name}</b>
            <p class="muted small">
              {left === 0 ? 'In its last round' : duration(left)}{left ? ' left' : ''}
            </p>
          </li>{/each}
        {#if waiting.length + active.length === 0}<li class="muted">No spell was waiting or active.</li>{/if}
      </ul>
    </div>
  {:else}
    <p class="bad">{asked.reason}</p>
  {/if}
  {#snippet buttons(finish)}
    <button
      type="button"
      data-repeats
      data-first
      aria-disabled={!past?.previousId}
      onclick={() => go(past?.previousId)}
    >
      ← Step back
    </button>
    <button type="button" data-repeats aria-disabled={!past?.nextId} onclick={() => go(past?.nextId)}>
      Step on →
    </button>
    <span class="grow"></span>
    <button type="button" onclick={() => finish(() => store.send('campaign.branch', { entryId }))}>
      Go on from here as a new campaign
    </button>
  {/snippet}
</Dialog>

<style>
  .past {
    display: grid;
    grid-template: minmax(0, 1fr) / 14rem 1fr 13rem;
    gap: 0.6rem;
    height: calc(93vh - 13.5rem);
  }
  .map {
    display: flex;
    min-width: 0;
    border-radius: var(--radius);
    background: var(--ground);
  }
</style>
