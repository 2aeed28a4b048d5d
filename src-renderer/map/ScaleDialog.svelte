<script lang="ts">
  import type { Point } from '#shared/model/basics';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { FEET, optional } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import { board } from './board.svelte';

  let { from, to, label = 'Length of the line' }: { from: Point; to: Point; label?: string } = $props();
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

<Dialog title="Set the scale" action="Set the scale" width={24} {submit}>
  <label class="field"><span>{label}</span><ParsedInput bind:value={feet} format={optional(FEET)} /></label>
</Dialog>
