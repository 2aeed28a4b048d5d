<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { joined } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import { perform } from '../client/actions';
  import { screen } from '../client/screen.svelte';
  import { editSheet } from '../client/sheet';
  import { getTable } from '../client/table';
  import HarmBoxes from '../harm/HarmBoxes.svelte';
  import InPlace from '../notes/InPlace.svelte';
  import NoteField from '../notes/NoteField.svelte';
  import { systemsInUse } from '../systems';
  import type { PagePart } from '../systems/system';
  import { NAME } from '../ui/formats';
  import Menu from '../ui/Menu.svelte';
  import KnownAs from '../unmet/KnownAs.svelte';
  import RevealButton from '../unmet/RevealButton.svelte';
  import Book from './book/Book.svelte';
  import InPlay from './InPlay.svelte';
  import LookPicker from './LookPicker.svelte';
  import { droppingOn } from './portrait';
  import { pageActions } from './quick-actions';
  import LifeStory from './LifeStory.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();

  const { id: characterId, name, sheet, retired } = $derived(character);
  const standing = $derived(
    joined([
      sheet.npc && 'Non-player',
      character.unmet && !character.secret && 'not met',
      character.secret ? 'hidden from the players' : sheet.secretFigures && 'numbers hidden from the players',
      retired && 'retired',
    ]),
  );

  function print(): void {
    screen.characterId = characterId;
    perform('sheets');
  }
</script>

{#snippet parts(part: PagePart)}
  {#each systemsInUse(table) as system (system.id)}
    {const Part = $derived(system.character.page[part])}
    {#if Part}<Part {character} />{/if}
  {/each}
{/snippet}

<section class="grow scroll page" aria-label="Page of {name}" ondrop={droppingOn(characterId)}>
  <header class="row">
    <LookPicker {character} />
    <div class="grow">
      <h2 class="title" aria-label={name}>
        <InPlace
          name="name {characterId}"
          label="Name"
          value={name}
          format={NAME}
          save={(name) => editSheet(character, { name })}
        />
      </h2>
      <div class="wrap muted traits">
        {@render parts('Traits')}
        {#if standing}<span>{standing}</span>{/if}
        <KnownAs thing={character} />
      </div>
    </div>
    <div class="row">
      {#if character.unmet}<RevealButton thing={character} compact={false} />{/if}
      {@render parts('Buttons')}
      <button onclick={print}>Print the book</button>
      <Menu class="quiet icon muted" label="More for {name}" groups={pageActions(character, table)}>
        <Ellipsis size={16} />
      </Menu>
    </div>
  </header>

  <div class="column">
    {@render parts('Vitals')}
    <HarmBoxes {character}>{@render parts('Test')}</HarmBoxes>
    {@render parts('Lore')}
    <div class="notes">
      <NoteField
        id={characterId}
        {name}
        heading="Your prep"
        notes={sheet.notes}
        save={(notes) => editSheet(character, { notes })}
      />
    </div>
  </div>
  <div class="column">
    <Book {character} />
    <InPlay {character} />
    <LifeStory {character} />
  </div>
</section>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(20rem, 26rem) minmax(0, 62rem);
    align-content: start;
    gap: 0.7rem 3rem;
    padding: 1.1rem 2rem;
  }
  @media (width < 1000px) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  header {
    grid-column: 1 / -1;
    gap: 1rem;
  }
  h2 {
    display: flex;
    font-size: 2.5rem;
    line-height: 1.1;
  }
  .traits {
    gap: 0 0.9rem;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: 1rem;
  }
  .notes {
    margin-inline: -0.55rem;
  }
  .notes :global(textarea) {
    flex: none;
    min-height: 3rem;
    field-sizing: content;
  }
</style>
