<script lang="ts">
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../cast/model/casting.svelte';
  import { perform } from '../client/actions';
  import { screen } from '../client/screen.svelte';
  import { getTable } from '../client/table';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import UnmetTag from '../unmet/UnmetTag.svelte';
  import CharacterPage from './CharacterPage.svelte';
  import { droppingOn } from './portrait';

  const table = getTable();
  const casting = getCasting();

  const all = $derived(table.view.characters);
  const shown = $derived(all.find(({ id }) => id === screen.characterId) ?? casting.caster ?? all[0]);
  const groups = $derived<[string, CharacterView[]][]>([
    ['Party', table.present.filter(({ sheet }) => !sheet.npc)],
    ['Others', table.present.filter(({ sheet }) => sheet.npc)],
    ['Retired', all.filter(({ retired }) => retired)],
  ]);
</script>

<nav class="side stack tight scroll" aria-label="Characters">
  {#each groups.filter(([, { length }]) => length > 0) as [title, characters] (title)}
    <h2 class="caption">{title}</h2>
    {#each characters as { id, name, role, secret, unmet } (id)}
      <button
        class="choice"
        aria-current={id === shown?.id}
        onclick={() => (screen.characterId = id)}
        ondrop={droppingOn(id)}
      >
        <CreatureBadge {id} />
        <span class="grow named">
          <span class="clip">{name}</span>
          {#if !unmet}<span class="muted small figure">{role}</span>{/if}
        </span>
        {#if unmet}<UnmetTag {secret} />{/if}
      </button>
    {/each}
  {/each}
  <button class="choice muted" aria-label="Add a character" onclick={() => perform('addCharacter')}>
    + Add a character
  </button>
</nav>
{#each shown ? [shown] : [] as character (character.id)}
  <CharacterPage {character} />
{:else}
  <p class="empty">No character yet. Add the party, and anyone else who casts.</p>
{/each}

<style>
  nav {
    width: 14.5rem;
    padding-inline: 0.6rem;
  }
  .caption,
  .choice {
    padding-inline: 0.5rem;
  }
  .choice {
    gap: 0.5rem;
    min-height: 2.5rem;
  }
  /* A role that has no room wraps out of sight. */
  .named {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem 0.4rem;
    height: 1.4em;
    overflow: hidden;
  }
  h2:not(:first-child),
  nav > button:last-child:not(:first-child) {
    margin-top: 0.6rem;
  }
</style>
