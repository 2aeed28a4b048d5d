<script lang="ts">
  import type { Target } from '#shared/model/spell';
  import { store } from '../app/store.svelte';
  import Suggest from '../ui/Suggest.svelte';

  let { target = $bindable() }: { target: Target } = $props();
  const list = $props.id();
</script>

<label class="inset">
  <span>At</span>
  <input
    bind:value={() => target.name, (name) => (target = { id: null, name })}
    aria-label="At target"
    {list}
    autocomplete="off"
  />
  <Suggest id={list} options={[...store.table.scene.markers, ...store.present].map(({ name }) => name)} />
</label>
