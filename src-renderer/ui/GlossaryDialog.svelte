<script lang="ts">
  import Dialog from './Dialog.svelte';
  import type { GLOSSARY } from './glossary';
  import Meaning from './Meaning.svelte';

  let { terms }: { terms: (keyof typeof GLOSSARY)[] } = $props();
</script>

<Dialog title="What the terms mean" width={40}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack" tabindex="0">
    {#each terms as name (name)}<Meaning {name} />{/each}
  </div>
</Dialog>
