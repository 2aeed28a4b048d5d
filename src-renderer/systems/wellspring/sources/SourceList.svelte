<script lang="ts">
  import { joined, thaums } from '#shared/format/text';
  import { duration } from '#shared/format/time';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import { live } from '../../../client/live.svelte';
  import { getTable } from '../../../client/table';
  import Term from '../../../ui/Term.svelte';
  import KnownAs from '../../../unmet/KnownAs.svelte';
  import RevealButton from '../../../unmet/RevealButton.svelte';
  import UnmetTag from '../../../unmet/UnmetTag.svelte';
  import SourceButtons from './SourceButtons.svelte';
  import TypedDistance from './TypedDistance.svelte';

  const table = getTable();
  const casting = getCasting();

  const { caster } = $derived(casting);
  const { clock } = $derived(table.view);
  const { sources } = $derived(table.view.magic.wellspring);
  const survey = live('map.survey', () => caster && { casterId: caster.id, targetIds: [], moving: null });
</script>

<div class="stack tight scroll list">
  {#if sources.length === 0}
    <p class="empty">
      No <Term name="Source" /> here yet. Add a fire. With no map it is at hand, until you type a distance.
    </p>
  {:else if caster}
    <p class="muted small">
      Distances from {caster.name}. A typed one stands over the map’s until you clear it.
    </p>
  {/if}
  {#each sources as source (source.id)}
    {const reach = $derived(survey.value?.sources.find(({ id }) => id === source.id))}
    {const carrier = $derived(table.view.characters.find(({ id }) => id === source.carrierId))}
    {const unmet = $derived(table.isUnmet(source.id))}
    <div class="card stack tight" role="group" aria-label={source.name}>
      <div class="row">
        <b class="fire clip">{source.name}</b>
        <span class="figure">{source.out ? 'out' : `${source.left}/${source.full}`}</span>
        {#if unmet}<UnmetTag secret={source.secret} />{/if}
        <KnownAs thing={source} />
        <span class="grow"></span>
        {#if reach?.typed}<span class="tag">typed</span>{/if}
        {#if reach && caster && carrier?.id !== caster.id}{#key caster.id}<TypedDistance
              source={reach}
              casterId={caster.id}
            />{/key}{/if}
        {#if reach}<span class="figure">{thaums(reach.reach)}</span>{/if}
      </div>
      <div class="wrap">
        <span class="muted small facts">
          {joined([
            source.kind?.name,
            source.fadesAt !== null && source.left > 0 && `loses one in ${duration(source.fadesAt - clock)}`,
            carrier && `carried by ${carrier.name}`,
            source.refillsAt !== null && !source.out
              ? `full in ${duration(source.refillsAt - clock)}`
              : source.tended && 'refills by itself',
          ])}
        </span>
        {#if unmet}<RevealButton thing={source} />{/if}
        <SourceButtons {source} />
      </div>
    </div>
  {/each}
</div>

<style>
  .list {
    flex: 1;
    padding: 0 0.7rem 0.7rem;
  }
  .card {
    padding: 0.5rem 0.8rem;
  }
  .facts {
    flex: 1 1 8rem;
  }
</style>
