<script lang="ts">
  import { dice, harmName, joined, list, plural } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { casting } from '../casting/casting.svelte';
  import { live } from '../client/live.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import MagicianCards from '../systems/normality/sheet/MagicianCards.svelte';
  import HarmDialog from '../systems/wellspring/sheet/HarmDialog.svelte';
  import { unlisted, wordGroups } from '../systems/wellspring/sheet/words';
  import XpDialog from '../systems/wellspring/sheet/XpDialog.svelte';
  import Details from '../ui/Details.svelte';
  import Remove from '../ui/Remove.svelte';
  import Term from '../ui/Term.svelte';
  import AdjustDialog from './AdjustDialog.svelte';
  import CardFigures from './CardFigures.svelte';
  import CharacterDialog from './CharacterDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const { id: characterId, sheet, retired, harm, saved } = $derived(character);
  const rules = $derived(store.table.rules);
  const consequences = live('ledger.consequences', () => ({ characterId }));
</script>

<section class="grow stack scroll sheet" aria-label="Sheet of {character.name}">
  <div class="row">
    <div class="grow">
      <h2 class="title">{character.name}</h2>
      <p class="muted">
        {joined([
          character.role,
          sheet.npc ? 'Non-player character' : 'Player character',
          character.secret ? 'wholly secret' : sheet.secretFigures && 'figures secret',
          retired && 'retired',
        ])}
      </p>
    </div>
    {#if character.wellspring || character.normality}<button
        onclick={() => screen.open(AdjustDialog, { character })}
      >
        Adjust a figure
      </button>{/if}
    <button onclick={() => screen.open(CharacterDialog, { character })}>Edit</button>
    <button onclick={() => store.run('character.retire', { characterId, retired: !retired })}>
      {retired ? 'Bring back' : 'Retire'}
    </button>
  </div>

  <div class="cards">
    {#if character.wellspring && sheet.wellspring}
      {const { cast, reason, knowledge, words: known } = $derived(sheet.wellspring)}
      <div class="card stack">
        <h3 class="caption"><Term name="Wellspring" /></h3>
        <CardFigures card={{ ...character, normality: null, harm: [], slippage: 0 }} />
        <Details
          rows={[
            {
              label: 'Cast test',
              text: joined([`Cast ${cast}`, `Reason ${reason}`, knowledge && 'Thaumaturgy Knowledge'], ', '),
            },
            ...wordGroups(rules).map(({ title, words }) => ({
              label: title,
              text: list(words.filter((word) => known.includes(word))) || 'None',
            })),
            ...[{ label: 'In no list', text: list(unlisted(rules, known)) }].filter(({ text }) => text),
          ]}
        />
        <div class="row">
          <span class={['grow', { bad: character.slippage > 0 }]}>
            <Term name="Slippage" text={plural(character.slippage, 'Slippage note')} />
          </span>
          <button onclick={() => screen.open(XpDialog, { character })}>Spend XP or learn a Word</button>
        </div>
      </div>
    {/if}
    {#if store.uses('wellspring')}
      <div class="card stack">
        <div class="row">
          <h3 class="caption grow"><Term name="Harm" /></h3>
          <button class="compact" onclick={() => screen.open(HarmDialog, { character })}>Take Harm</button>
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
              onclick={() => store.run('character.heal', { characterId, harmId: mark.id })}
            >
              Heal
            </button>
          </div>
        {/each}
      </div>
    {/if}
    {#if character.normality}<MagicianCards {character} />{/if}
    {#if saved.length > 0}
      <div class="card stack tight">
        <h3 class="caption">Saved spells</h3>
        {#each saved as { id, name } (id)}
          <div class="row">
            <span class="grow clip">{name}</span>
            <button
              class="compact"
              aria-label="Declare {name}"
              disabled={retired}
              onclick={() => casting.load(id)}
            >
              Declare
            </button>
            <Remove
              label="Drop {name}"
              onclick={() => store.run('character.forgetSpell', { characterId, savedId: id })}
            />
          </div>
        {/each}
      </div>
    {/if}
    {#if consequences.value?.length}
      <div class="card stack">
        <h3 class="caption">Consequences on record</h3>
        <Details rows={consequences.value} />
      </div>
    {/if}
    {#if sheet.notes}<div class="card stack">
        <h3 class="caption">Your notes</h3>
        <p class="notes">{sheet.notes}</p>
      </div>{/if}
  </div>
</section>

<style>
  .sheet {
    gap: 0.9rem;
    padding: 1rem 1.4rem;
  }
  h2 {
    font-size: 2.1rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(25rem, 1fr));
    gap: 0.8rem;
  }
  .notes {
    white-space: pre-line;
  }
</style>
