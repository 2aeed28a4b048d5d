<script lang="ts">
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import NoteField from './NoteField.svelte';

  const table = getTable();
  const { scene } = $derived(table.view);
</script>

<section aria-label="Notes">
  {#each [scene] as { id, name, notes } (id)}
    <NoteField {id} {name} {notes} save={(notes) => store.send('scene.note', { sceneId: id, notes })} />
  {/each}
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
</style>
