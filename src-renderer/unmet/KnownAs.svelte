<script lang="ts">
  import type { Ref } from '#shared/model/basics';
  import { getTable } from '../client/table';
  import { tellName } from './reveal';

  let { thing }: { thing: Ref } = $props();

  const table = getTable();
  const knownAs = $derived(table.knownAs(thing.id) ?? thing.name);
</script>

{#if knownAs !== thing.name}
  <button
    type="button"
    class="quiet compact small muted"
    title="The players know it as {knownAs}. Click to tell them {thing.name}."
    onclick={() => tellName(thing.id)}
  >
    <span>known as <i>{knownAs}</i></span>
  </button>
{/if}

<style>
  button {
    flex: 0 1 auto;
    align-self: flex-start;
    min-width: 0;
    max-width: 100%;
    height: auto;
    padding-inline: 0.2rem;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
