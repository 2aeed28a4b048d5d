<script lang="ts">
  import type { Ref } from '#shared/model/basics';
  import { getCasting } from '../cast/model/casting.svelte';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu from '../ui/Menu.svelte';
  import CreatureCard from './CreatureCard.svelte';
  import RailSpells from './RailSpells.svelte';
  import TurnOrder from './TurnOrder.svelte';

  const MOST_ROOMY = 4;

  const table = getTable();
  const casting = getCasting();

  const { fight, tokens } = $derived(table.view.scene);
  const isNotFighting = ({ id }: Ref): boolean => !fight?.order.some((each) => each.id === id);
  const shown = $derived(table.present.filter(({ id, here }) => here || id === casting.caster?.id));
  const party = $derived(shown.filter((each) => !each.sheet.npc && isNotFighting(each)));
  // Outside a fight, a token earns a card by being hurt. Once it has fallen, its marker is enough.
  const others = $derived(
    [
      ...shown.filter(({ sheet }) => sheet.npc),
      ...tokens.filter(({ harm, fallen }) => harm > 0 && !fallen),
    ].filter(isNotFighting),
  );
  const elsewhere = $derived(
    table.present
      .filter(({ here }) => !here)
      .map(({ id: characterId, name }) => ({
        label: name,
        run: () => store.run('scene.roster', { characterId, here: true }),
      })),
  );
  const roomy = $derived(!fight && party.length + others.length <= MOST_ROOMY);
</script>

{#snippet cards(creatures: Ref[])}
  <ul>
    {#each creatures as creature (creature.id)}<CreatureCard {creature} {roomy} />{/each}
  </ul>
{/snippet}

<section aria-label="Party and spells">
  <div class="scroll people">
    {#each fight ? [fight] : [] as each, index (index)}<TurnOrder fight={each} />{/each}
    {#if !fight || party.length > 0}
      <div class="row head">
        <h2 class="caption grow">Party</h2>
        <button
          class="quiet compact muted"
          aria-label="Add a character"
          onclick={() => perform('addCharacter')}
        >
          + Add
        </button>
      </div>
      {#if party.length === 0}<p class="muted small head">No player character yet.</p>{/if}
      {@render cards(party)}
    {/if}
    {#if others.length > 0 || elsewhere.length > 0}
      <div class="row head">
        <h2 class="caption grow">{others.length > 0 ? 'Also here' : 'Elsewhere'}</h2>
        {#if elsewhere.length > 0}
          <Menu
            class="quiet compact muted"
            align="start"
            label="Bring someone into the scene"
            groups={[elsewhere]}
          >
            + Bring
          </Menu>
        {/if}
      </div>
      {@render cards(others)}
    {/if}
  </div>
  <RailSpells />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .people {
    flex: 0 1 auto;
    padding: 0 0.4rem;
  }
  .head {
    gap: 0;
    padding: 0.4rem 0 0.1rem 0.35rem;
  }
</style>
