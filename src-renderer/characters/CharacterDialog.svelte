<script lang="ts">
  import { untrack } from 'svelte';
  import { blankStart } from '#shared/blanks';
  import type { System } from '#shared/model/basics';
  import type { Stance } from '#shared/model/map';
  import type { Sheet, Start } from '#shared/model/systems';
  import { refuse, type Result } from '#shared/result';
  import type { TokenView } from '#shared/views/map';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../cast/model/casting.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import StanceChoice from '../map/StanceChoice.svelte';
  import { ALL_SYSTEMS, leadingSystem, NO_MAGIC, SYSTEMS, systemsInUse } from '../systems';
  import type { Magic } from '../systems/system';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import HowMany from '../ui/HowMany.svelte';
  import BorrowDialog from './BorrowDialog.svelte';
  import Self from './CharacterDialog.svelte';
  import MagicSection from './MagicSection.svelte';

  /** It edits `character`, or adds a new one: like `model`, or in the place of `token`. */
  let { character, model, token }: { character?: CharacterView; model?: CharacterView; token?: TokenView } =
    $props();

  const table = getTable();
  const casting = getCasting();

  const old = untrack(() => character);

  const like = untrack(() => character ?? model);
  const standIn = untrack(() => token);
  const profileOf = ({ name, notes, stance }: TokenView): Partial<Sheet> => ({
    name,
    notes,
    npc: true,
    secretFigures: true,
    stance: stance === 'thing' ? 'bystander' : stance,
  });
  const profile = $state({
    name: '',
    npc: false,
    secretFigures: false,
    stance: 'foe' as Stance,
    notes: '',
    ...like?.sheet,
    ...(standIn && profileOf(standIn)),
  });
  let secret = $state((like ?? standIn)?.secret ?? false);
  let count = $state(1);
  const start = like ? startOf(like) : blankStart();
  let magic = $state<Magic>({ ...NO_MAGIC });
  for (const { id } of ALL_SYSTEMS) begin(id);

  function begin<S extends System>(system: S): void {
    const had: Magic = like?.sheet ?? NO_MAGIC;
    const usual = !like && system === leadingSystem(table);
    magic[system] = usual
      ? SYSTEMS[system].character.blankSheet(table.view.rules)
      : structuredClone(had[system]);
  }

  function startOf(from: CharacterView): Start {
    const parts = Object.fromEntries(ALL_SYSTEMS.map(({ id, character }) => [id, character.startOf(from)]));
    return { ...blankStart(), ...parts, harm: from.harm.map(({ level, kind }) => ({ level, kind })) };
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
    const problem = ALL_SYSTEMS.map(({ id }) => !old?.sheet[id] && problemWith(id)).find(Boolean);
    if (problem) refuse(problem);
    if (old)
      return store.send('character.edit', {
        characterId: old.id,
        sheet,
        secret,
        was: { sheet: old.sheet, secret: old.secret },
      });
    const known = table.view.characters.map(({ id }) => id);
    const result = await store.send('character.add', {
      sheet,
      secret,
      start,
      count: profile.npc ? count : 1,
      tokenId: standIn?.id ?? null,
    });
    const added = table.view.characters.find(({ id }) => !known.includes(id));
    if (result.ok && added) {
      casting.select(added.id);
      screen.characterId = added.id;
    }
    return result;
  }
</script>

<Dialog
  draft="character {(old ?? standIn)?.id ?? `like ${like?.id ?? 'no one'}`}"
  title={old ? `Edit ${old.name}` : standIn ? `Give ${standIn.name} magic` : 'New character'}
  action={old || standIn ? 'Save' : 'Add character'}
  width={68}
  {submit}
>
  <div class="row">
    <label class="inset grow">
      <span>Name</span><input name="name" bind:value={profile.name} required autocomplete="off" />
    </label>
    {#if !standIn}<Choice
        name="npc"
        label="Played by"
        bind:value={() => profile.npc, (npc) => Object.assign(profile, { npc, secretFigures: npc })}
        options={[
          [false, 'Player’s'],
          [true, 'Non-player'],
        ]}
      />{/if}
  </div>
  {#if profile.npc}
    <div class="row">
      <StanceChoice bind:stance={profile.stance} />
      {#if standIn}
        <span class="muted">Keeps its place and its turn. Its Harm goes onto a track.</span>
      {:else if !old}
        <span class="grow"></span><HowMany bind:count />
      {/if}
    </div>
  {/if}
  {#each systemsInUse(table) as { id } (id)}<MagicSection
      system={id}
      bind:magic
      fresh={!like?.sheet[id]}
    />{/each}
  {#snippet buttons()}
    {#if !like && !standIn}<button
        type="button"
        onclick={() => dialogs.open(BorrowDialog, { take: (model) => dialogs.open(Self, { model }) })}
      >
        From another campaign…
      </button>{/if}
    <label class="inset grow">
      <span>Players see</span>
      <select
        name="players-see"
        bind:value={() => (secret ? 'nothing' : profile.secretFigures ? 'deeds' : 'all'), show}
      >
        <option value="all">Everything but your prep</option>
        <option value="deeds">What they do, but not their numbers</option>
        <option value="nothing">Nothing, not even that they exist</option>
      </select>
    </label>
  {/snippet}
</Dialog>
