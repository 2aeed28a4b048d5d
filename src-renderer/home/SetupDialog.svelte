<script lang="ts">
  import { untrack } from 'svelte';
  import type { Setup } from '#shared/model/basics';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import { ALL_SYSTEMS, USUAL_SYSTEM } from '../systems';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { editing }: { editing?: Setup } = $props();

  const { name, systems, units } = untrack(
    (): Setup => editing ?? { name: '', systems: [USUAL_SYSTEM], units: 'ft' },
  );
  const setup = $state<Setup>({ name, systems, units });

  function submit(): Promise<Result<unknown>> {
    if (setup.systems.length === 0) refuse('Tick at least one kind of magic.');
    return editing
      ? store.send('campaign.setup', { ...setup, was: { name, systems, units } })
      : store.send('library.create', setup);
  }
</script>

<Dialog
  title={editing ? 'Campaign settings' : 'New campaign'}
  action={editing ? 'Save' : 'Create campaign'}
  {submit}
>
  <label class="field"><span>Name</span><input bind:value={setup.name} required /></label>
  <fieldset class="stack tight">
    <legend class="caption">Magic</legend>
    {#each ALL_SYSTEMS as { id, name, blurb } (id)}
      <label class="check">
        <input type="checkbox" value={id} bind:group={setup.systems} />
        <span><b>{name}</b> <span class="muted">{blurb}</span></span>
      </label>
    {/each}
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
