<script lang="ts">
  import type { NormalitySheet } from '#shared/model/normality';
  import { whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';

  let { sheet = $bindable() }: { sheet: NormalitySheet } = $props();

  // The text is kept apart, so that a blank line can be typed.
  let beliefs = $state(sheet.beliefs.join('\n'));

  function setBeliefs(text: string): void {
    beliefs = text;
    sheet.beliefs = text.split('\n').filter((line) => line.trim());
  }
</script>

<div>
  <label class="field"><span>Total SAN</span><ParsedInput bind:value={sheet.san} format={whole()} /></label>
  <label class="field">
    <span>Beliefs, one a line</span><textarea bind:value={() => beliefs, setBeliefs} rows="2"></textarea>
  </label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 6rem 1fr;
    gap: 0.5rem;
  }
</style>
