<script lang="ts">
  import { untrack } from 'svelte';
  import { distinct, number } from '#shared/format/text';
  import { refuse, type Result } from '#shared/result';
  import type { MapFile } from '#shared/views/map';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { distanceIn } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import { usualSquare } from './board.svelte';

  let { map, isForThisScene }: { map: MapFile; isForThisScene: boolean } = $props();

  const table = getTable();
  const { image, across, down, lights: all } = untrack(() => map);
  const lights = table.uses('wellspring') ? all : [];
  const kinds = table.view.rules.sourceKinds.filter(({ thaums }) => thaums > 0);
  const usual = (kinds.find(({ id }) => id === 'kind-torch') ?? kinds[0])?.id ?? null;

  const { scene } = table.view;
  // Unless the Director has said which scene it is for, Enter neither replaces a map nor shows the players one.
  let isNewScene = $state(!untrack(() => isForThisScene) && (!!scene.image || !scene.hidden));
  let typedName = $state<string | null>(null);
  const name = $derived(typedName ?? (isNewScene ? image.name.replace(/\.\w+$/, '') || 'Map' : scene.name));
  let square = $state(usualSquare(table.view.units));
  let kindIds = $state(lights.map(() => usual));

  function submit(): Promise<Result<unknown>> {
    const chosen = {
      name,
      image,
      feet: square * across || refuse('Give a square a length greater than 0.'),
      lights: lights.flatMap(({ x, y }, index) => {
        const kindId = kindIds[index];
        return kindId ? { kindId, at: { x: (x / across) * image.width, y: (y / down) * image.height } } : [];
      }),
    };
    if (isNewScene) return store.send('scene.import', chosen);
    return store.send('scene.image', { ...chosen, sceneId: scene.id });
  }
</script>

{#snippet options()}
  {#each kinds as { id, name, thaums } (id)}<option value={id}>{name} · {thaums}</option>{/each}
  <option value={null}>No Source</option>
{/snippet}

<Dialog
  draft="map-file {image.file} {scene.id}"
  title="The map {image.name}"
  action={isNewScene ? 'Make the scene' : 'Use this map'}
  width={lights.length > 0 ? 54 : 46}
  {submit}
>
  <div class="columns head">
    <label class="field">
      <span>A square is</span><ParsedInput
        name="square"
        bind:value={square}
        format={distanceIn(table.view.units)}
      />
    </label>
    <div class="field">
      <span>It is for</span>
      <Choice
        name="is-new-scene"
        label="It is for"
        bind:value={isNewScene}
        options={[
          [false, 'This scene'],
          [true, 'A new scene'],
        ]}
      />
    </div>
    <label class="field">
      <span>Name</span>
      <input name="name" bind:value={() => name, (typed) => (typedName = typed)} required />
    </label>
  </div>
  <div class="row parts">
    <figure class="grow">
      <div
        style:aspect-ratio="{image.width} / {image.height}"
        style:max-width="{(48 * image.width) / image.height}vh"
      >
        <img src="maps/{image.file}" alt="The new map" />
        {#each lights as { x, y }, index (index)}
          <b
            class={{ dropped: !kindIds[index] }}
            style:left="{(100 * x) / across}%"
            style:top="{(100 * y) / down}%"
          >
            {index + 1}
          </b>
        {/each}
      </div>
      <figcaption class="muted small">
        {number(across)} by {number(down)} squares, {table.distance(Math.round(100 * square * across) / 100)} wide
      </figcaption>
    </figure>
    {#if lights.length > 0}
      <div class="stack tight scroll lights">
        <label class="inset">
          <span>All lights</span>
          <select
            name="all-lights"
            aria-label="All lights"
            bind:value={
              () => (distinct(kindIds).length === 1 ? kindIds[0] : undefined),
              (id) => id !== undefined && (kindIds = kindIds.map(() => id))
            }
          >
            <option value={undefined} hidden>Mixed</option>
            {@render options()}
          </select>
        </label>
        {#each { length: lights.length }, index (index)}
          <label class="inset">
            <span>{index + 1}</span><select
              name="light {index}"
              aria-label="Light {index + 1}"
              bind:value={kindIds[index]}
            >
              {@render options()}
            </select>
          </label>
        {/each}
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .head {
    grid-template-columns: 7rem auto minmax(0, 1fr);
  }
  .parts {
    align-items: flex-start;
    gap: 1rem;
  }
  figure div {
    position: relative;
    margin-inline: auto;
  }
  figcaption {
    text-align: center;
  }
  img {
    display: block;
    width: 100%;
  }
  b {
    position: absolute;
    min-width: 1.5rem;
    border: 1px solid var(--on-flame);
    border-radius: 1rem;
    color: var(--on-flame);
    background: var(--flame);
    text-align: center;
    translate: -50% -50%;
  }
  .dropped {
    color: var(--ink);
    background: var(--panel);
    text-decoration: line-through;
  }
  .lights {
    flex: 0 0 17rem;
    max-height: 50vh;
  }
</style>
