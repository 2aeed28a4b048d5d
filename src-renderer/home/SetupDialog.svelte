<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { GAMES } from '#shared/credits';
  import { capital } from '#shared/format/text';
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
    if (setup.systems.length === 0) refuse('Tick at least one game.');
    if (editing) return store.send('campaign.setup', { ...setup, was: { name, systems, units } });
    const tab = toRules && standIns.length > 0 ? 'rules' : 'table';
    const result = await store.send('library.create', setup);
    // Wait for the campaign that was open to leave the screen, as that resets the tab.
    await tick();
    if (result.ok) screen.tab = tab;
    return result;
  }
</script>

<Dialog
  draft="campaign {editing ? 'settings' : 'new'}"
  title={editing ? 'Campaign settings' : 'New campaign'}
  action={editing ? 'Save' : 'Create campaign'}
  width={40}
  {submit}
>
  <label class="field"><span>Name</span><input name="name" bind:value={setup.name} required /></label>
  <fieldset class="field">
    <legend class="small muted">Your game: tick one, or both</legend>
    <div class="columns games">
      {#each ALL_SYSTEMS as { id, name, blurb, tone } (id)}
        <label class="box">
          <span class="row">
            <span class="title grow {tone}">{name}</span>
            <input type="checkbox" name="system" value={id} bind:group={setup.systems} />
          </span>
          <span>The magic of <b>{GAMES[id]}</b></span>
          <span class="small muted">{capital(blurb)}</span>
        </label>
      {/each}
    </div>
  </fieldset>
  <div class="field">
    <span>Distances</span>
    <Choice
      name="units"
      label="Distances"
      bind:value={setup.units}
      options={[
        ['ft', 'Feet'],
        ['m', 'Metres'],
      ]}
    />
  </div>
  {#if standIns.length > 0}
    <div>
      <label class="check">
        <input type="checkbox" name="to-rules" bind:checked={toRules} />Type in the rulebook’s tables now
      </label>
      <p class="small muted">Or later, under Rules. {standIns.join(' ')}</p>
    </div>
  {/if}
</Dialog>

<style>
  legend {
    margin-bottom: 0.2rem;
    padding: 0;
  }
  .games {
    align-items: stretch;
  }
  .games label {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.6rem 0.8rem;
    cursor: pointer;
  }
  .games label:has(:checked) {
    border-color: var(--ink);
  }
  .games .small {
    margin-top: auto;
  }
</style>
