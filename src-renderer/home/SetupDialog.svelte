<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Setup } from '#shared/model/basics';
  import { refuse, type Result } from '#shared/result';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { ALL_SYSTEMS, USUAL_SYSTEM } from '../systems';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { editing }: { editing?: Setup } = $props();

  const { name, systems, units } = untrack(
    (): Setup => editing ?? { name: '', systems: [USUAL_SYSTEM], units: 'ft' },
  );
  const setup = $state<Setup>({ name, systems, units });

  const standIns = $derived(
    editing ? [] : ALL_SYSTEMS.flatMap(({ id, standIns }) => (setup.systems.includes(id) && standIns) || []),
  );
  let toRules = $state(false);

  async function submit(): Promise<Result<unknown>> {
    if (setup.systems.length === 0) refuse('Tick at least one kind of magic.');
    if (editing) return store.send('campaign.setup', { ...setup, was: { name, systems, units } });
    const tab = toRules && standIns.length > 0 ? 'rules' : 'table';
    const result = await store.send('library.create', setup);
    // Once the campaign that was open has left the screen, which resets the tab.
    await tick();
    if (result.ok) screen.tab = tab;
    return result;
  }
</script>

<Dialog
  draft="campaign {editing ? 'settings' : 'new'}"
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
  {#if standIns.length > 0}
    <div class="box stack tight">
      <p>
        {standIns.join(' ')} The Rules tab marks every stand-in, and takes your book’s figures at any time.
      </p>
      <label class="check">
        <input type="checkbox" bind:checked={toRules} />Type in the book’s tables now
      </label>
    </div>
  {/if}
</Dialog>
