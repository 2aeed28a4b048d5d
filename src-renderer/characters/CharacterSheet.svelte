<script lang="ts">
  import { joined } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../cast/model/casting.svelte';
  import { perform } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import HarmCard from '../harm/HarmCard.svelte';
  import { systemsInUse } from '../systems';
  import Details from '../ui/Details.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Remove from '../ui/Remove.svelte';
  import KnownAs from '../unmet/KnownAs.svelte';
  import RevealButton from '../unmet/RevealButton.svelte';
  import AdjustDialog from './AdjustDialog.svelte';
  import CharacterDialog from './CharacterDialog.svelte';
  import { adjustableFigures } from './figures';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const casting = getCasting();

  const { id: characterId, sheet, retired, saved } = $derived(character);

  const consequences = live('ledger.consequences', () => ({ characterId }));

  function print(): void {
    screen.characterId = characterId;
    perform('sheets');
  }
</script>

<section class="grow stack scroll sheet" aria-label="Sheet of {character.name}">
  <div class="row">
    <div class="grow">
      <h2 class="title">{character.name}</h2>
      <p class="muted">
        {joined([
          character.role,
          sheet.npc ? 'Non-player character' : 'Player character',
          character.unmet && !character.secret && 'not met',
          character.secret
            ? 'hidden from the players'
            : sheet.secretFigures && 'numbers hidden from the players',
          character.fallen && 'fallen',
          retired && 'retired',
        ])}
      </p>
    </div>
    <KnownAs thing={character} />
    {#if character.unmet}<RevealButton thing={character} compact={false} />{/if}
    {#if adjustableFigures(character).length > 0}<button
        onclick={() => dialogs.open(AdjustDialog, { character })}
      >
        Adjust a figure
      </button>{/if}
    <button onclick={print}>Print or send</button>
    <button onclick={() => dialogs.open(CharacterDialog, { character })}>Edit</button>
    <button onclick={() => store.runWithUndo('character.retire', { characterId, retired: !retired })}>
      {retired ? 'Bring back' : 'Retire'}
    </button>
  </div>

  <div class="cards">
    {#each systemsInUse(table) as system (system.id)}<system.character.SheetCards {character} />{/each}
    <HarmCard {character} />
    {#if saved.length > 0}
      <div class="card stack tight">
        <h3 class="caption">Saved spells</h3>
        {#each saved as { id, name } (id)}
          <div class="row">
            <span class="grow clip">{name}</span>
            <button
              class="compact"
              aria-label="Declare {name}"
              disabled={retired}
              onclick={() => casting.recall.load(id)}
            >
              Declare
            </button>
            <Remove
              label="Drop {name}"
              onclick={() => store.runWithUndo('character.forgetSpell', { characterId, savedId: id })}
            />
          </div>
        {/each}
      </div>
    {/if}
    {#if consequences.value?.length}
      <div class="card stack">
        <h3 class="caption">Consequences on record</h3>
        <Details rows={consequences.value} />
      </div>
    {/if}
    {#if sheet.notes}<div class="card stack">
        <h3 class="caption">Your notes</h3>
        <p class="notes">{sheet.notes}</p>
      </div>{/if}
  </div>
</section>

<style>
  .sheet {
    gap: 0.9rem;
    padding: 1rem 1.4rem;
  }
  h2 {
    font-size: 2.1rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(25rem, 1fr));
    gap: 0.8rem;
  }
  .notes {
    white-space: pre-line;
  }
</style>
