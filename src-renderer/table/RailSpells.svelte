<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { onTargetsText } from '#shared/format/spell';
  import { joined, list, namesOf } from '#shared/format/text';
  import { shortDuration, timeLeft } from '#shared/format/time';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Remove from '../ui/Remove.svelte';

  const table = getTable();
  const { waiting, active, scene } = $derived(table.view);

  /** Short, so that the spell's name keeps its room. */
  function briefly(seconds: number | null): string {
    if (seconds === null) return 'permanent';
    const whole = timeLeft(seconds, !!scene.fight);
    return whole.includes('round') ? whole : shortDuration(seconds).split(' ', 4).join(' ');
  }
</script>

{#snippet mark(secret: boolean)}
  {#if secret}<EyeOff size={13} class="normality" role="img" aria-label="secret" />{/if}
{/snippet}

{#if waiting.length + active.length > 0}
  <div class="scroll spells">
    {#if waiting.length > 0}<h2 class="caption">Waiting</h2>{/if}
    {#each waiting as { id, name, met, conditions, outlook, secret } (id)}
      <button class="choice" title={outlook} onclick={() => screen.seek('triggers', id)}>
        <span class="row">
          <span class="grow clip">{name}</span>{@render mark(secret)}<span class="figure muted">
            {met}/{conditions.length}
          </span>
        </span>
        {#if !scene.fight}<span class="muted small clip">{outlook}</span>{/if}
      </button>
    {/each}
    {#if active.length > 0}
      <h2 class="caption">Active</h2>
      <ul aria-label="Active spells">
        {#each active as { id, name, maker, left, effect, targets, onTargets, secret } (id)}
          {const about = $derived(
            joined([
              targets.length > 0 ? `On ${list(namesOf(targets))}` : `By ${maker.name}`,
              onTargets && onTargetsText(onTargets),
              effect !== name && effect,
            ]),
          )}
          <li title={joined([name, about])}>
            <div class="row">
              <span class="grow clip">{name}</span>
              {@render mark(secret)}
              {#if scene.fight}<span class="muted small figure left">{briefly(left)}</span>{/if}
              <Remove label="End {name}" onclick={() => store.runWithUndo('spell.end', { spellId: id })} />
            </div>
            {#if !scene.fight}<p class="muted small clip"><b>{briefly(left)}</b> · {about}</p>{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  /* When room is short the cards scroll, and not the spells: the card that has the turn scrolls into sight by itself. */
  .spells {
    flex: none;
    max-height: 42%;
    padding: 0 0.4rem 0.3rem;
    line-height: 1.25;
  }
  .caption {
    padding: 0.5rem 0.35rem 0.1rem;
  }
  .choice {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    min-height: 24px;
    padding: 0.1rem 0.3rem;
  }
  li {
    padding-left: 0.35rem;
  }
  .left {
    margin-left: 0.3rem;
  }
  li .row {
    gap: 0;
  }
</style>
