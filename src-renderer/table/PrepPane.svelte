<script lang="ts">
  import type { Result } from '#shared/result';
  import { editSheet } from '../client/sheet';
  import { store } from '../client/store.svelte';
  import { getTable, tokenFields } from '../client/table';
  import { getBoard } from '../map/board.svelte';
  import NoteField from '../notes/NoteField.svelte';

  interface Subject {
    id: string;
    name: string;
    notes: string;
    save(notes: string): Promise<Result<unknown>>;
  }

  const table = getTable();
  const board = getBoard();

  function ofScene(): Subject {
    const { id, name, notes } = table.view.scene;
    const was = { notes };
    return { id, name, notes, save: (notes) => store.send('scene.note', { sceneId: id, notes, was }) };
  }

  function ofSelected(): Subject[] {
    const { characters, scene } = table.view;
    const character = characters.find(({ id }) => id === board.notedId);
    const token = scene.tokens.find(({ id }) => id === board.notedId);
    if (character) {
      const { id, name, sheet } = character;
      return [{ id, name, notes: sheet.notes, save: (notes) => editSheet(character, { notes }) }];
    }
    if (!token) return [];
    const { id, name, notes } = token;
    const was = tokenFields(token);
    return [
      { id, name, notes, save: (notes) => store.send('token.edit', { tokenId: id, ...was, notes, was }) },
    ];
  }
</script>

<section aria-label="Prep">
  {#each [ofScene(), ...ofSelected()] as subject (subject.id)}<NoteField {...subject} />{/each}
  {#if ofSelected().length === 0}<p class="muted small">Click someone to see your prep for them.</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem;
    min-height: 0;
    padding: 0.3rem 0.5rem 0.1rem;
  }
  p {
    align-self: center;
    text-align: center;
  }
</style>
