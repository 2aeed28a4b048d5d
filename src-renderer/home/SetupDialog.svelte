<script lang="ts">
  import { untrack } from 'svelte';
  import type { Setup } from '#shared/model/basics';
  import { refuse } from '#shared/result';
  import { store } from '../client/store.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { editing = false }: { editing?: boolean } = $props();

  const { name, systems, units } = untrack((): Setup =>
    editing ? store.table : { name: '', systems: ['wellspring'], units: 'ft' },
  );
  const setup = $state<Setup>({ name, systems, units });
</script>

<Dialog
  title={editing ? 'Campaign settings' : 'New campaign'}
  action={editing ? 'Save' : 'Create campaign'}
  submit={() =>
    setup.systems.length > 0
      ? store.send(editing ? 'campaign.setup' : 'library.create', setup)
      : refuse('Tick at least one kind of magic.')}
>
  <label class="field"><span>Name</span><input bind:value={setup.name} required /></label>
  <fieldset class="stack tight">
    <legend class="caption">Magic</legend>
    <label class="check">
      <input type="checkbox" value="wellspring" bind:group={setup.systems} />
      <span><b>Wellspring</b> <span class="muted">Thaums, Sources, Arcane Words, Slippage</span></span>
    </label>
    <label class="check">
      <input type="checkbox" value="normality" bind:group={setup.systems} />
      <span><b>Normality</b> <span class="muted">foci, opposed pools, delayed spells</span></span>
    </label>
  </fieldset>
  <Choice
    label="Distances"
    bind:value={setup.units}
    options={[
      ['ft', 'Feet'],
      ['m', 'Metres'],
    ]}
  />
</Dialog>
