<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { duration } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../casting/casting.svelte';
  import CardFigures from '../characters/CardFigures.svelte';
  import { quickActions } from '../characters/quick-actions';
  import { perform } from '../client/actions';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu from '../ui/Menu.svelte';
  import Meter from '../ui/Meter.svelte';
  import Remove from '../ui/Remove.svelte';

  const table = getTable();
  const casting = getCasting();

  const { waiting, active } = $derived(table.view);
  const party = $derived(table.present.filter(({ sheet }) => !sheet.npc));
  const others = $derived(table.present.filter(({ sheet }) => sheet.npc));
</script>

{#snippet card(character: CharacterView)}
  {const chosen = $derived(character.id === casting.caster?.id)}
  <li
    class={['box character', { chosen }]}
    aria-label={character.name}
    {@attach (item) => void (chosen && item.scrollIntoView({ block: 'nearest' }))}
  >
    <div class="row">
      <button
        class="name title"
        title={character.name}
        aria-current={chosen}
        onclick={() => casting.select(character.id)}
      >
        <span class="clip">{character.name}</span>
      </button>
      {#if character.secret}<span class="tag">secret</span>{:else if character.name.length < 14}<span
          class="muted small clip"
        >
          {character.role}
        </span>{/if}
      <Menu
        class="quiet compact icon muted more"
        label="Actions for {character.name}"
        align="start"
        groups={quickActions(character, table)}
      >
        <Ellipsis size={14} />
      </Menu>
    </div>
    {#if chosen || !character.sheet.npc}<CardFigures card={character} />{/if}
  </li>
{/snippet}

<section class="side rail" aria-label="Party and spells">
  <div class="stack tight scroll people">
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
    <ul class="stack tight">
      {#each party as character (character.id)}{@render card(character)}{/each}
    </ul>
    {#if others.length > 0}
      <h2 class="caption">Others</h2>
      <ul class="stack tight">
        {#each others as character (character.id)}{@render card(character)}{/each}
      </ul>
    {/if}
  </div>
  {#if waiting.length + active.length > 0}
    <div class="stack tight scroll spells">
      {#if waiting.length > 0}<h2 class="caption">Waiting</h2>{/if}
      {#each waiting as { id, name, met, conditions, outlook } (id)}
        <button class="box waiting" onclick={() => screen.seek('triggers', id)}>
          <span class="row">
            <b class="grow clip">{name}</b><span class="figure">{met}/{conditions.length}</span>
          </span>
          <Meter parts={[[met / conditions.length, 'flame']]} />
          <span class="muted small">{outlook}</span>
        </button>
      {/each}
      {#if active.length > 0}
        <h2 class="caption">Active</h2>
        <ul class="stack tight" aria-label="Active spells">
          {#each active as { id, name, maker, left } (id)}
            <li class="box row active">
              <span class="grow">
                <b class="clip" title={name}>{name}</b>
                <span class="muted small">{maker.name} · {duration(left)}{left === null ? '' : ' left'}</span>
              </span>
              <Remove label="End {name}" onclick={() => store.remove('spell.end', { spellId: id })} />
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
    padding: 0;
  }
  .people {
    flex: 0 1 auto;
    padding: 0.55rem 0.8rem 0.4rem;
  }
  .spells {
    flex: none;
    max-height: 42%;
    border-top: 1px solid var(--line);
    padding: 0 0.8rem 0.7rem;
  }
  .head {
    margin-right: -0.5rem;
  }
  h2:not(.grow) {
    margin-top: 0.45rem;
  }
  .character {
    position: relative;
    padding-block: 0.3rem 0.4rem;
  }
  .character:hover {
    border-color: var(--edge);
  }
  .character.chosen {
    border-color: var(--fire);
    box-shadow: inset 3px 0 var(--fire);
  }
  .character .row {
    gap: 0.3rem;
    margin-right: -0.45rem;
  }
  .name,
  .name:hover:enabled {
    flex: 1 1 auto;
    justify-content: flex-start;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.4rem;
    line-height: 1.3;
  }
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .character :global(.more) {
    position: relative;
  }
  .waiting {
    flex-direction: column;
    align-items: stretch;
    gap: 0.25rem;
    text-align: left;
  }
  .active {
    gap: 0;
    padding-right: 0.25rem;
  }
  .active b {
    display: block;
  }
</style>
