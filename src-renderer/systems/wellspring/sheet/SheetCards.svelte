<script lang="ts">
  import { dice, harmName, joined, list, namesOf, plural } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Details from '../../../ui/Details.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import Term from '../../../ui/Term.svelte';
  import CardFigures from './CardFigures.svelte';
  import HarmDialog from '../../../harm/HarmDialog.svelte';
  import { isAmong, unlisted, wordGroups } from './words';
  import XpDialog from './XpDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();

  const { id: characterId, sheet, harm } = $derived(character);
  const rules = $derived(table.view.rules);
</script>

{#if character.wellspring && sheet.wellspring}
  {const { cast, reason, knowledge, words: known } = $derived(sheet.wellspring)}
  <div class="card stack">
    <h3 class="caption"><Term name="Wellspring" /></h3>
    <CardFigures card={character} />
    <Details
      rows={[
        {
          label: 'Cast test',
          text: joined([`Cast ${cast}`, `Reason ${reason}`, knowledge && 'Thaumaturgy Knowledge'], ', '),
        },
        ...wordGroups(rules).map(({ title, words }) => ({
          label: title,
          text: list(namesOf(words.filter((word) => isAmong(known, word)))) || 'None',
        })),
        ...[{ label: 'In no list', text: list(namesOf(unlisted(rules, known))) }].filter(({ text }) => text),
      ]}
    />
    <div class="row">
      <span class={['grow', { bad: character.wellspring.slippage > 0 }]}>
        <Term name="Slippage" text={plural(character.wellspring.slippage, 'Slippage note')} />
      </span>
      <button onclick={() => dialogs.open(XpDialog, { character })}>Spend XP or learn a Word</button>
    </div>
  </div>
{/if}

<div class="card stack">
  <div class="row">
    <h3 class="caption grow"><Term name="Harm" /></h3>
    <button class="compact" onclick={() => dialogs.open(HarmDialog, { first: character })}>Take Harm</button>
  </div>
  <Details
    rows={rules.harm.map(({ level, slots, dice: lost }, below) => ({
      label: level,
      text: `${harm.filter((mark) => mark.level === below + 1).length} of ${plural(slots, 'slot')}, at ${dice(lost)} each`,
    }))}
  />
  {#each harm as mark (mark.id)}
    <div class="box row">
      <span class="grow">
        <b class="bad">{harmName(mark)}</b> <span class="muted">{mark.note}</span>
      </span>
      <button
        class="compact"
        aria-label="Heal {harmName(mark)}"
        onclick={() => store.runWithUndo('character.heal', { characterId, harmId: mark.id })}
      >
        Heal
      </button>
    </div>
  {/each}
</div>
