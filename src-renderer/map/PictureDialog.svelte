<script lang="ts">
  import { untrack } from 'svelte';
  import { isSameShape, type MapImage } from '#shared/model/map';
  import { readNumber } from '#shared/quantities';
  import { refuse, type Result } from '#shared/result';
  import type { SceneView } from '#shared/views/map';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { distanceIn, optional, type Format } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import { getBoard, usualSquare } from './board.svelte';

  let { image, scene }: { image: MapImage; scene: SceneView } = $props();

  const table = getTable();
  const board = getBoard();
  /** A copy of the same picture is as wide as the one that it replaces. */
  const before = untrack(() =>
    scene.image && isSameShape(scene.image, image) ? scene.image.width / scene.unitsPerFoot : null,
  );
  let square = $state(usualSquare(table.view.units));
  let feet = $state(before);

  const SQUARES: Format<number | null> = optional({
    read: readNumber,
    show: (count) => String(Number(count.toFixed(2))),
  });

  const use = (width: number): Promise<Result<unknown>> =>
    store.send('scene.image', { image, sceneId: scene.id, feet: width });

  async function drawLine(): Promise<Result<unknown>> {
    const result = await use(feet || image.width / scene.unitsPerFoot);
    if (result.ok) board.use({ kind: 'scale' });
    return result;
  }
</script>

<Dialog
  draft="picture {scene.id} {image.file}"
  title="How wide is {image.name}?"
  action="Use this map"
  width={40}
  submit={() => use(feet || refuse('Say how many squares across it is, or how wide.'))}
>
  <img src="maps/{image.file}" alt="The new map" />
  <div class="columns">
    <label class="field">
      <span>Squares across</span><ParsedInput
        name="squares"
        bind:value={() => feet && feet / square, (count) => (feet = count && count * square)}
        format={SQUARES}
      />
    </label>
    <label class="field">
      <span>A square is</span>
      <ParsedInput
        name="square"
        bind:value={
          () => square,
          (length) => {
            if (!(length > 0)) return;
            if (feet) feet = (feet / square) * length;
            square = length;
          }
        }
        format={distanceIn(table.view.units)}
      />
    </label>
    <label class="field">
      <span>Or its whole width</span><ParsedInput
        name="feet"
        bind:value={feet}
        format={optional(distanceIn(table.view.units))}
      />
    </label>
  </div>
  {#snippet buttons(finish)}<button type="button" onclick={() => finish(drawLine)}>
      Draw a line of known length instead
    </button>{/snippet}
</Dialog>

<style>
  img {
    max-height: 42vh;
    object-fit: contain;
  }
</style>
