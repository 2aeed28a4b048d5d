<script lang="ts">
  import type { System } from '#shared/model/basics';
  import Dialog from './Dialog.svelte';
  import { TERMS } from './glossary';
  import Meaning from './Meaning.svelte';

  let { system }: { system: System } = $props();
</script>

<Dialog title="What the terms mean" width={40}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack" tabindex="0">
    {#each TERMS[system] as name (name)}<Meaning {name} />{/each}
  </div>
</Dialog>
