<script lang="ts">
  import { untrack } from 'svelte';
  import { duration } from '#shared/format/time';
  import type { Result } from '#shared/result';
  import type { MagicWord } from '#shared/views/normality';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  let {
    character,
    word,
    editing = false,
  }: { character: CharacterView; word?: MagicWord; editing?: boolean } = $props();

  const table = getTable();

  const old = untrack(() => word);
  let name = $state(old?.name ?? '');
  let definition = $state(old?.definition ?? '');
  let first = $state(old?.supernal[0] ?? '');
  let second = $state(old?.supernal[1] ?? '');
  let by = $state<'study' | 'epiphany' | 'already'>(old?.status === 'studying' ? 'epiphany' : 'study');

  function submit(): Promise<Result<unknown>> {
    const characterId = character.id;
    const to = { name, supernal: [first, second], definition };
    return editing && old
      ? store.send('word.revise', { characterId, wordId: old.id, to })
      : store.send('word.learn', { characterId, ...to, by });
  }
</script>

<Dialog
  draft="magic-word {character.id} {old?.id} {editing}"
  title={editing ? `Edit ${old?.name}` : `${character.name} learns a Magic Word`}
  action={editing ? 'Save' : by === 'study' ? 'Begin the study' : 'Learn it'}
  {submit}
>
  <label class="field"><span>Word</span><input name="name" bind:value={name} required /></label>
  <label class="field"><span>Definition</span><input name="definition" bind:value={definition} /></label>
  <div class="columns">
    <label class="field">
      <span>First supernal focus</span><input name="first" bind:value={first} required />
    </label>
    <label class="field">
      <span>Second supernal focus</span><input name="second" bind:value={second} required />
    </label>
  </div>
  {#if !editing}
    <Choice
      name="by"
      label="Learned by"
      bind:value={by}
      options={[
        ['study', `Study, ${duration(table.view.rules.normality.study)}`],
        ['epiphany', 'Epiphany, at once'],
        ['already', 'Known already'],
      ]}
    />
    {#if by === 'study'}<p class="muted">
        Study begins after passing a SAN test that the Word’s effects caused. It runs on the game clock.
      </p>{/if}
  {/if}
</Dialog>
