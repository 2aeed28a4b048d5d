<script lang="ts">
  import type { CharacterView } from '#shared/views/table';
  import { joined, list, namesOf, onTargetsText, shortDuration } from '#shared/format';
  import { getCasting } from '../cast/model/casting.svelte';
  import { perform } from '../client/actions';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu from '../ui/Menu.svelte';
  import Remove from '../ui/Remove.svelte';
  import CharacterCard from './CharacterCard.svelte';

  const MOST_ROOMY = 4;

  const table = getTable();
  const casting = getCasting();

  const { waiting, active } = $derived(table.view);
  const shown = $derived(table.present.filter(({ id, here }) => here || id === casting.caster?.id));
  const party = $derived(shown.filter(({ sheet }) => !sheet.npc));
  const others = $derived(shown.filter(({ sheet }) => sheet.npc));
  const elsewhere = $derived(
    table.present
      .filter(({ here }) => !here)
      .map(({ id: characterId, name }) => ({
        label: name,
        run: () => store.run('scene.roster', { characterId, here: true }),
      })),
  );

  /** Short, so that the spell's name keeps its room. */
  function timeLeft(seconds: number): string {
    const whole = table.duration(seconds);
    return whole.includes('round') ? whole : shortDuration(seconds).split(' ', 4).join(' ');
  }
</script>

{#snippet cards(characters: CharacterView[])}
  <ul class="stack">
    {#each characters as character (character.id)}<CharacterCard
        {character}
        roomy={shown.length <= MOST_ROOMY}
      />{/each}
  </ul>
{/snippet}

<section class="side rail" aria-label="Party and spells">
  <div class="stack scroll people">
    <div class="row head">
      <h2 class="caption grow">Party</h2>
      <button
        class="quiet compact muted"
        aria-label="Add a character"
        onclick={() => perform('addCharacter')}
      >
        + Add
      </button>
    </div>
    {#if party.length === 0}<p class="muted small">No player character yet.</p>{/if}
    {@render cards(party)}
    {#if others.length + elsewhere.length > 0}
      <div class="row head">
        <h2 class="caption grow">{others.length > 0 ? 'Also here' : 'No one else here'}</h2>
        {#if elsewhere.length > 0}<Menu
            class="quiet compact muted"
            align="start"
            label="Bring someone into the scene"
            groups={[elsewhere]}
          >
            + Bring
          </Menu>{/if}
      </div>
      {@render cards(others)}
    {/if}
  </div>

  {#if waiting.length + active.length > 0}
    <div class="stack scroll spells">
      {#each waiting as { id, name, met, conditions, outlook } (id)}
        <button class="box waiting" title={outlook} onclick={() => screen.seek('triggers', id)}>
          <span class="row">
            <b class="grow clip">{name}</b><span class="figure fire">{met}/{conditions.length}</span>
          </span>
          <span class="muted small clip">{outlook}</span>
        </button>
      {/each}
      {#if active.length > 0}
        <ul class={['stack', { crowded: shown.length > MOST_ROOMY }]} aria-label="Active spells">
          {#each active as { id, name, maker, left, effect, targets, onTargets } (id)}
            <li class="box active" title={joined([name, `by ${maker.name}`, effect !== name && effect])}>
              <div class="row">
                <b class="grow clip">{name}</b>
                <span class="small figure normality" title="Time left">
                  {left === null ? 'permanent' : timeLeft(left)}
                </span>
                <Remove label="End {name}" onclick={() => store.runWithUndo('spell.end', { spellId: id })} />
              </div>
              <p class="muted small">
                {joined([
                  targets.length > 0 ? `On ${list(namesOf(targets))}` : `By ${maker.name}`,
                  onTargets && onTargetsText(onTargets),
                  effect !== name && effect,
                ])}
              </p>
            </li>
          {/each}
        </ul>
      {/if}
    </div>
  {/if}
</section>

<style>
  .rail {
    display: flex;
    flex-direction: column;
    width: auto;
    padding: 0;
    border: 0;
  }
  .stack {
    gap: 0.2rem;
  }
  .people {
    flex: 0 1 auto;
    padding: 0.4rem 0.6rem;
  }
  .spells {
    flex: none;
    max-height: 42%;
    padding: 0.4rem 0.6rem;
    border-top: 1px solid var(--line);
  }
  .head {
    margin-right: -0.4rem;
  }
  .waiting {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0.2rem 0.6rem;
    text-align: left;
  }
  .active {
    padding: 0 0.1rem 0.2rem 0.6rem;
  }
  .active .row {
    gap: 0.2rem;
  }
  .active p {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.25;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .crowded .active p {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
</style>
