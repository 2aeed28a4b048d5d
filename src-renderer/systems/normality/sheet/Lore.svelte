<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { distinct, joined, list, plural } from '#shared/format/text';
  import { timeLeft } from '#shared/format/time';
  import type { Result } from '#shared/result';
  import { DAY } from '#shared/time';
  import type { CharacterView } from '#shared/views/table';
  import { editSheet } from '../../../client/sheet';
  import { getTable } from '../../../client/table';
  import InPlace from '../../../notes/InPlace.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import { TEXT } from '../../../ui/formats';
  import Menu from '../../../ui/Menu.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import { prompt } from '../../../ui/prompt';
  import Term from '../../../ui/Term.svelte';
  import { consecrate } from './consecrate';
  import MagicWordDialog from './MagicWordDialog.svelte';
  import { focusMenu, wordMenu } from './menus';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();
  const sheet = $derived(character.sheet.normality);
  const beliefs = $derived(distinct(sheet?.beliefs ?? []));

  /** A belief whose text is emptied is removed. */
  const hold = (held: string[]): Promise<Result<unknown>> =>
    editSheet(character, { normality: sheet && { ...sheet, beliefs: distinct(held.filter(Boolean)) } });

  const addBelief = (): void =>
    prompt({
      draft: `belief ${character.id}`,
      title: `${character.name} believes`,
      label: 'Belief',
      action: 'Add it',
      submit: (belief) => hold([...beliefs, belief.trim()]),
    });
</script>

{#if sheet && character.normality}
  {const { foci, magicWords, mayCleanse } = $derived(character.normality)}
  <section aria-label="Beliefs">
    <div class="row">
      <h3 class="caption grow">Beliefs</h3>
      <button class="quiet compact muted" onclick={addBelief}>+ Add a belief</button>
    </div>
    <!-- A belief has no id, so its draft goes by its place. If another belief moves there, the field asks which to keep. -->
    {#each beliefs as belief, place (place)}
      <p class="title belief" title={belief}>
        <InPlace
          name="belief {character.id} {place}"
          label="Belief {place + 1}"
          value={belief}
          format={TEXT}
          save={(text) => hold(beliefs.with(place, text))}
        />
      </p>
    {:else}
      <p class="muted small">None yet. A spell enforces a belief, or a Magic Word.</p>
    {/each}
  </section>

  <section aria-label="Foci">
    <div class="row">
      <h3 class="caption grow"><Term name="Foci" /></h3>
      <button class="quiet compact muted" onclick={() => consecrate(character)}>+ Consecrate</button>
    </div>
    <div class="wrap">
      {#each foci as focus (focus.id)}
        <Menu class="chip" align="start" groups={focusMenu(character, focus)}>
          <span class="clip">{focus.name}</span>{#if !focus.carried}<span class="muted">
              left behind
            </span>{/if}
        </Menu>
      {:else}
        <p class="muted small">None. Consecrate an object to have a casting die.</p>
      {/each}
    </div>
    {#if !mayCleanse}<p class="muted small">Today’s cleansing has been tried.</p>{/if}
  </section>

  <section aria-label="Magic Words">
    <div class="row">
      <h3 class="caption grow"><Term name="Supernal foci" text="Magic Words" /></h3>
      <button class="quiet compact muted" onclick={() => dialogs.open(MagicWordDialog, { character })}>
        + Learn a Word
      </button>
    </div>
    {#each magicWords as word (word.id)}
      <div class="word" role="group" aria-label={word.name}>
        <div class="row">
          <span class={['title clip', { muted: word.status !== 'known' }]}>{word.name}</span>
          <span class="grow">
            {#if word.status === 'forgotten'}<span class="tag">forgotten</span>{/if}
          </span>
          <Menu
            class="quiet compact icon muted"
            label="Actions for {word.name}"
            groups={wordMenu(character, word)}
          >
            <Ellipsis size={14} />
          </Menu>
        </div>
        <p class="small muted">{joined([word.definition, list(word.supernal)])}</p>
        {#if word.readyAt !== null}
          {const left = $derived(word.readyAt - table.view.clock)}
          <div class="row small">
            <div class="grow">
              <Meter share={Math.max(0, 1 - left / table.view.rules.normality.study)} colour="normality" />
            </div>
            <span class="muted">
              {left > DAY ? plural(Math.ceil(left / DAY), 'day') : timeLeft(left, false)} of study left
            </span>
          </div>
        {/if}
      </div>
    {:else}
      <p class="muted small">None. A Word comes by study or by epiphany.</p>
    {/each}
  </section>
{/if}

<style>
  .title {
    font-size: 1.35rem;
  }
  .belief {
    display: flex;
  }
  .word + .word {
    margin-top: 0.4rem;
  }
</style>
