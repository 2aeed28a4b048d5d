<script lang="ts">
  import { joined, list, namesOf, plural } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { getTable } from '../../../client/table';
  import Details from '../../../ui/Details.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import Term from '../../../ui/Term.svelte';
  import CardFigures from './CardFigures.svelte';
  import { isAmong, unlisted, wordGroups } from './words';
  import XpDialog from './XpDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();

  const { sheet } = $derived(character);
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
