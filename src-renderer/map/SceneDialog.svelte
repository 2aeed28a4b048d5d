<script lang="ts">
  import type { Result } from '#shared/result';
  import { chooseFile } from '../client/files';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import PrepField from '../notes/PrepField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import { getBoard } from './board.svelte';
  import { useMap } from './image';
  import ScaleDialog from './ScaleDialog.svelte';

  const table = getTable();
  const board = getBoard();

  const opened = table.view.scene;
  const scene = $derived(table.view.scene);
  let name = $state(opened.name);
  let notes = $state(opened.notes);
  const was = $state({ notes: opened.notes });
  const present = $derived(scene.id === opened.id ? scene.notes : was.notes);

  async function save(): Promise<Result<unknown>> {
    const sceneId = opened.id;
    const unchanged = { ok: true, value: null } as const;
    const renamed =
      name.trim() === opened.name ? unchanged : await store.send('scene.rename', { sceneId, name });
    return renamed.ok && notes.trim() !== was.notes
      ? store.send('scene.note', { sceneId, notes, was })
      : renamed;
  }

  const chooseMap = (): void => void chooseFile('map').then((file) => useMap(table, file, true));

  /** Keeps what was typed before going on to something else. */
  const then = (work: () => unknown) => async (): Promise<Result<unknown>> => {
    const saved = await save();
    if (saved.ok) await work();
    return saved;
  };
</script>

<Dialog draft="scene {opened.id}" title="This scene" action="Save" width={33} submit={save}>
  {#snippet children(finish)}
    <label class="field"><span>Name</span><input name="name" bind:value={name} required /></label>
    <PrepField
      label="Your prep, never shown to the players"
      rows={4}
      bind:notes
      bind:was={was.notes}
      {present}
    />
    <div class="field">
      <span class="clip">Map: {scene.image?.name ?? 'a plain grid'}</span>
      <div class="wrap">
        <button type="button" onclick={() => finish(then(chooseMap))}>
          Choose a picture or a VTT file
        </button>
        {#if scene.image}<button
            type="button"
            onclick={() => store.run('scene.image', { image: null, sceneId: scene.id, feet: null })}
          >
            Use a plain grid
          </button>{/if}
      </div>
    </div>
    <div class="field">
      <span>Scale. Markers stay on their landmarks when it changes.</span>
      <div class="wrap">
        <button type="button" onclick={() => finish(then(() => board.use({ kind: 'scale' })))}>
          Draw a line of known length
        </button>
        {#if scene.image}
          {const to = $derived({ x: scene.image.width, y: 0 })}
          <button
            type="button"
            onclick={() =>
              finish(then(() => dialogs.open(ScaleDialog, { from: { x: 0, y: 0 }, to, of: 'image' })))}
          >
            Type the image’s width
          </button>
        {/if}
      </div>
    </div>
  {/snippet}
</Dialog>
