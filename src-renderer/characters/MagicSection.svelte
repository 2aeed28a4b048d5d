<script lang="ts" generics="S extends System">
  import { untrack } from 'svelte';
  import type { System } from '#shared/model/basics';
  import { getTable } from '../client/table';
  import { SYSTEMS } from '../systems';
  import type { Magic } from '../systems/system';

  let { system, magic = $bindable(), fresh }: { system: S; magic: Magic; fresh: boolean } = $props();

  const table = getTable();
  const { character } = SYSTEMS[untrack(() => system)];
  // What was filled in outlasts an untick.
  let sheet = $state(untrack(() => magic[system]) ?? character.blankSheet(table.view.rules));

  function set(has: boolean): void {
    magic[system] = has ? sheet : null;
  }
</script>

<div class="box stack tight">
  <label class="check">
    <input name="magic {system}" type="checkbox" bind:checked={() => magic[system] !== null, set} /><b>
      {character.title}
    </b>
  </label>
  {#if magic[system]}<character.SheetFields bind:sheet {fresh} />{/if}
</div>
