<script lang="ts">
  import type { Provenance } from '#shared/views/rules';
  import { PROVENANCES } from './glossary';

  let { provenance }: { provenance: Provenance } = $props();
</script>

<span class="tag {provenance}" title={PROVENANCES.get(provenance)}>{provenance}</span>

<style>
  .Stand-in {
    border-style: dashed;
  }
  .Yours {
    border-color: var(--ink);
    color: var(--ink);
  }
</style>
