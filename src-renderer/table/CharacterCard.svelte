<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { joined } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../cast/model/casting.svelte';
  import CardFigures from '../characters/CardFigures.svelte';
  import { quickActions } from '../characters/quick-actions';
  import { getTable, spellsOn } from '../client/table';
  import Menu from '../ui/Menu.svelte';
  import RevealButton from '../unmet/RevealButton.svelte';
  import UnmetTag from '../unmet/UnmetTag.svelte';

  /** `roomy` shows all of a card's figures. */
  let { character, roomy }: { character: CharacterView; roomy: boolean } = $props();

  const table = getTable();
  const casting = getCasting();
  const chosen = $derived(character.id === casting.caster?.id);
  const under = $derived(spellsOn(table.view, character.id));
</script>

<li
  class={{ chosen, roomy }}
  aria-label={character.name}
  {@attach (item) => void (chosen && item.scrollIntoView({ block: 'nearest' }))}
>
  <div class="row">
    <button
      class="name title"
      title={joined([character.name, character.role])}
      aria-current={chosen}
      onclick={() => casting.select(character.id)}
    >
      <span>{character.name}</span>
    </button>
    <Menu
      class="quiet compact icon muted more"
      label="Actions for {character.name}"
      align="start"
      groups={quickActions(character, table)}
    >
      <Ellipsis size={14} />
    </Menu>
  </div>
  <CardFigures card={character} brief={!roomy} />
  {#if under.length > 0}<p class="small normality">{joined(under)}</p>{/if}
  {#if character.unmet}
    <div class="unmet"><UnmetTag secret={character.secret} /><RevealButton thing={character} /></div>
  {/if}
</li>

<style>
  li {
    position: relative;
    border-radius: var(--radius);
    padding: 0 0.6rem 0.15rem;
    line-height: 1.25;
  }
  .roomy {
    padding-block: 0.25rem 0.4rem;
  }
  li:hover,
  li.chosen {
    background: var(--raised);
  }
  li.chosen {
    box-shadow: inset 2px 0 var(--ink);
  }
  .row {
    gap: 0.3rem;
    margin-right: -0.5rem;
  }
  .name,
  .name:hover:enabled {
    flex: 1 1 auto;
    justify-content: flex-start;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.3rem;
    line-height: 1;
    text-align: left;
  }
  .name span {
    display: -webkit-box;
    overflow: hidden;
    padding-block: 0.1rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .unmet {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.15rem;
  }
  /* These lie above the name's button, which covers the card. */
  .unmet > :global(*),
  li :global(.more) {
    position: relative;
  }
</style>
