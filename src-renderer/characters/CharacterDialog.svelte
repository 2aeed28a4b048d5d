<script lang="ts">
  import { untrack } from 'svelte';
  import type { System } from '#shared/model/basics';
  import type { Sheet } from '#shared/model/systems';
  import { refuse, type Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../casting/casting.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { ALL_SYSTEMS, leadingSystem, NO_MAGIC, SYSTEMS, systemsInUse } from '../systems';
  import type { Magic } from '../systems/system';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import MagicSection from './MagicSection.svelte';

  let { character }: { character?: CharacterView } = $props();

  const table = getTable();
  const casting = getCasting();

  const old = untrack(() => character);

  const profile = $state({ name: '', npc: false, secretFigures: false, notes: '', ...old?.sheet });
  let secret = $state(old?.secret ?? false);
  let magic = $state<Magic>({ ...NO_MAGIC });
  for (const { id } of ALL_SYSTEMS) start(id);

  function start<S extends System>(system: S): void {
    const had: Magic = old?.sheet ?? NO_MAGIC;
    const usual = !old && system === leadingSystem(table);
    magic[system] = usual ? SYSTEMS[system].character.blankSheet(table.view.rules) : had[system];
  }

  function problemWith<S extends System>(system: S): string | null {
    const sheet = magic[system];
    return sheet && SYSTEMS[system].character.problem(sheet);
  }

  function show(how: 'all' | 'deeds' | 'nothing'): void {
    secret = how === 'nothing';
    if (!secret) profile.secretFigures = how === 'deeds';
  }

  async function submit(): Promise<Result<unknown>> {
    const sheet: Sheet = { ...profile, ...magic };
    if (old)
      return store.send('character.edit', {
        characterId: old.id,
        sheet,
        secret,
        was: { sheet: old.sheet, secret: old.secret },
      });
    const problem = ALL_SYSTEMS.map(({ id }) => problemWith(id)).find(Boolean);
    if (problem) refuse(problem);
    const known = table.view.characters.map(({ id }) => id);
    const result = await store.send('character.add', { sheet, secret });
    const added = table.view.characters.find(({ id }) => !known.includes(id));
    if (result.ok && added) casting.select(added.id);
    return result;
  }
</script>

<Dialog
  title={old ? `Edit ${old.name}` : 'New character'}
  action={old ? 'Save' : 'Add character'}
  width={50}
  {submit}
>
  <div class="row">
    <label class="inset grow">
      <span>Name</span><input bind:value={profile.name} required autocomplete="off" />
    </label>
    <Choice
      label="Played by"
      bind:value={() => profile.npc, (npc) => Object.assign(profile, { npc, secretFigures: npc })}
      options={[
        [false, 'Player’s'],
        [true, 'Non-player'],
      ]}
    />
  </div>
  {#each systemsInUse(table) as { id } (id)}<MagicSection
      system={id}
      bind:magic
      fresh={!old?.sheet[id]}
    />{/each}
  <label class="field">
    <span>Your notes, never shown to the players</span><textarea bind:value={profile.notes} rows="2"
    ></textarea>
  </label>
  {#snippet buttons()}
    <label class="inset grow">
      <span>Players see</span>
      <select bind:value={() => (secret ? 'nothing' : profile.secretFigures ? 'deeds' : 'all'), show}>
        <option value="all">Everything but your notes</option>
        <option value="deeds">What they do, but not their numbers</option>
        <option value="nothing">Nothing, not even that they exist</option>
      </select>
    </label>
  {/snippet}
</Dialog>
