<script lang="ts">
  import type { Point } from '#shared/model/basics';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { distanceIn, optional } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import { getBoard } from './board.svelte';

  let { from, to, of = 'line' }: { from: Point; to: Point; of?: 'line' | 'image' } = $props();

  const table = getTable();
  const board = getBoard();
  let feet = $state<number | null>(null);

  async function submit(): Promise<Result<unknown>> {
    const result = await store.send('scene.scale', {
      from,
      to,
      feet: feet || refuse('Give a length greater than 0.'),
    });
    if (result.ok) board.use(null);
    return result;
  }
</script>

<Dialog
  draft="scale {table.view.scene.id} {of}"
  title="Set the scale"
  action="Set the scale"
  width={24}
  {submit}
>
  <label class="field">
    <span>{of === 'line' ? 'Length of the line' : 'Width of the whole image'}</span><ParsedInput
      name="feet"
      bind:value={feet}
      format={optional(distanceIn(table.view.units))}
    />
  </label>
</Dialog>
