<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { duration, joined, list } from '#shared/format';
  import type { Focus, MagicWord } from '#shared/views/normality';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Details from '../../../ui/Details.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import { prompt } from '../../../ui/prompt';
  import Term from '../../../ui/Term.svelte';
  import CardFigures from './CardFigures.svelte';
  import { consecrate } from './consecrate';
  import MagicWordDialog from './MagicWordDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const { id: characterId, sheet } = $derived(character);
  const { foci, magicWords, mayCleanse } = $derived(
    character.normality ?? { foci: [], magicWords: [], mayCleanse: false },
  );

  const cleansing = ({ id: focusId }: Focus): MenuItem[] =>
    [true, false].map((passed) => ({
      label: `SAN roll ${passed ? 'passed' : 'failed'}`,
      run: () => store.runWithUndo('focus.cleanse', { characterId, focusId, passed }),
    }));

  const STRIKE = 'Strike it out: it was entered by mistake';

  const mendFocus = ({ id: focusId, name: value }: Focus): MenuItem[] => [
    {
      label: 'Rename',
      run: () =>
        prompt({
          draft: `focus-name ${focusId}`,
          title: 'Rename the focus',
          label: 'Object',
          action: 'Rename',
          value,
          submit: (name) => store.send('focus.revise', { characterId, focusId, name }),
        }),
    },
    { label: STRIKE, run: () => store.runWithUndo('focus.revise', { characterId, focusId, name: null }) },
  ];

  const mendWord = (word: MagicWord): MenuItem[] => [
    { label: 'Edit', run: () => dialogs.open(MagicWordDialog, { character, word, editing: true }) },
    {
      label: STRIKE,
      run: () => store.runWithUndo('word.revise', { characterId, wordId: word.id, to: null }),
    },
  ];
</script>

{#if character.normality}
  <div class="card stack">
    <h3 class="caption"><Term name="Ongoing Normality" /></h3>
    <CardFigures card={character} />
    {#if sheet.normality}<Details
        rows={[{ label: 'Beliefs', text: sheet.normality.beliefs.join('\n') || 'None yet' }]}
      />{/if}
  </div>
{/if}
{#if character.normality && sheet.normality}
  <div class="card stack tight">
    <div class="row">
      <h3 class="caption grow"><Term name="Foci" /></h3>
      <button class="compact" onclick={() => consecrate(character)}>Consecrate</button>
    </div>
    {#each foci as focus (focus.id)}
      <div class="row" role="group" aria-label={focus.name}>
        <span class="grow">
          {focus.name}
          {#if !focus.carried}<span class="tag">left behind</span>{/if}
        </span>
        <button
          class="compact"
          onclick={() =>
            store.run('focus.carry', { characterId, focusId: focus.id, carried: !focus.carried })}
        >
          {focus.carried ? 'Leave behind' : 'Take up'}
        </button>
        {#if mayCleanse}<Menu class="compact" groups={[cleansing(focus)]}>Cleanse</Menu>{/if}
        <Menu class="quiet compact icon muted" label="Mend {focus.name}" groups={[mendFocus(focus)]}>
          <Pencil size={13} />
        </Menu>
      </div>
    {:else}
      <p class="muted">None. Consecrate an object to have a casting die.</p>
    {/each}
    {#if !mayCleanse}<p class="muted small">Today’s cleansing has been tried.</p>{/if}
  </div>
  <div class="card stack tight">
    <div class="row">
      <h3 class="caption grow"><Term name="Supernal foci" text="Magic Words" /></h3>
      <button class="compact" onclick={() => dialogs.open(MagicWordDialog, { character })}>
        Learn a Word
      </button>
    </div>
    {#each magicWords as word (word.id)}
      <div class="row" role="group" aria-label={word.name}>
        <span class="grow">
          <b>{word.name}</b>
          <span class="muted">{joined([word.definition, list(word.supernal)])}</span>
          {#if word.status !== 'known'}<span class="tag">
              {word.readyAt === null
                ? 'forgotten'
                : `${duration(word.readyAt - table.view.clock)} of study left`}
            </span>{/if}
        </span>
        {#if word.status !== 'known'}
          <button class="compact" onclick={() => dialogs.open(MagicWordDialog, { character, word })}>
            {word.status === 'studying' ? 'Epiphany' : 'Relearn'}
          </button>
        {/if}
        {#if word.status !== 'forgotten'}<button
            class="compact"
            onclick={() => store.runWithUndo('word.forget', { characterId, wordId: word.id })}
          >
            Forget
          </button>{/if}
        <Menu class="quiet compact icon muted" label="Mend {word.name}" groups={[mendWord(word)]}>
          <Pencil size={13} />
        </Menu>
      </div>
    {:else}
      <p class="muted">None. A Word comes by study or by epiphany.</p>
    {/each}
  </div>
{/if}
