<script lang="ts">
  import { folded } from '#shared/format';
  import type { Target } from '#shared/model/spell';
  import { getTable } from '../client/table';
  import Suggest from '../ui/Suggest.svelte';

  let { target = $bindable() }: { target: Target } = $props();

  const table = getTable();
  const list = $props.id();
  const known = $derived([...table.view.scene.markers, ...table.present]);

  // The id is taken at once, so that a secret token stays secret if it leaves the map before the cast.
  function aim(name: string): void {
    target = { id: known.find((each) => folded(each.name) === folded(name.trim()))?.id ?? null, name };
  }
</script>

<label class="inset">
  <span>At</span>
  <input bind:value={() => target.name, aim} aria-label="At target" {list} autocomplete="off" />
  <Suggest id={list} options={known.map(({ name }) => name)} />
</label>
