<script lang="ts">
  import { GLOSSARY } from './glossary';
  import Mark from './Mark.svelte';

  let { name }: { name: keyof typeof GLOSSARY } = $props();
</script>

<div class="stack tight">
  <h3 class="title">{name}</h3>
  {#each GLOSSARY[name] as [provenance, sentence] (sentence)}
    <p><Mark {provenance} /> {sentence}</p>
  {/each}
</div>
