<script lang="ts">
  import { alteration, onTargetsText } from '#shared/format/spell';
  import { joined, list, namesOf } from '#shared/format/text';
  import { moment, timeLeft } from '#shared/format/time';
  import type { ActiveView, CharacterView } from '#shared/views/table';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Remove from '../ui/Remove.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const { view } = $derived(table);

  const isTheirs = ({ maker }: Pick<ActiveView, 'maker'>): boolean => maker.id === character.id;
  const isOnThem = ({ targets }: ActiveView): boolean => targets.some(({ id }) => id === character.id);
  const waiting = $derived(view.waiting.filter(isTheirs));
  const active = $derived(view.active.filter((spell) => isTheirs(spell) || isOnThem(spell)));
  const standing = $derived(view.standing.filter(({ scope }) => scope.id === character.id));

  function about(spell: ActiveView): string {
    const { maker, targets, onTargets, left } = spell;
    return joined([
      onTargets && onTargetsText(onTargets),
      targets.length > 0 && `on ${list(namesOf(targets))}`,
      !isTheirs(spell) && `by ${maker.name}`,
      left === null ? 'permanent' : `${timeLeft(left, !!view.scene.fight)} left`,
    ]);
  }
</script>

{#snippet line(kind: string, name: string, text: string, secret: boolean)}
  <span class="muted kind">{kind}</span>
  <span class="grow">{name} <span class="muted small">{text}</span></span>
  {#if secret}<span class="tag">secret</span>{/if}
{/snippet}

{#if waiting.length + active.length + standing.length > 0}
  <section aria-label="In play">
    <h3 class="caption">In play</h3>
    {#each waiting as { id, name, met, conditions, whereabouts, secret } (id)}
      <div class="row">
        {@render line('Waiting', name, joined([whereabouts, `${met} of ${conditions.length} met`]), secret)}
        <button
          class="quiet compact muted"
          aria-label="Show {name}"
          onclick={() => screen.seek('triggers', id)}
        >
          Show
        </button>
      </div>
    {/each}
    {#each active as spell (spell.id)}
      <div class="row">
        {@render line(isOnThem(spell) ? 'On them' : 'Lasting', spell.name, about(spell), spell.secret)}
        <Remove
          label="End {spell.name}"
          onclick={() => store.runWithUndo('spell.end', { spellId: spell.id })}
        />
      </div>
    {/each}
    {#each standing as { id, alteration: each, until, secret } (id)}
      <div class="row">
        {@render line('On them', alteration(each), until === null ? '' : `until ${moment(until)}`, secret)}
        <Remove
          label="Lift {each.reason}"
          onclick={() => store.runWithUndo('standing.remove', { standingId: id })}
        />
      </div>
    {/each}
  </section>
{/if}

<style>
  h3 {
    margin-bottom: 0.2rem;
  }
  .row {
    align-items: baseline;
  }
  .kind {
    flex: none;
    width: 5.7rem;
  }
</style>
