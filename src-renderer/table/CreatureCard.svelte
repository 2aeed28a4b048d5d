<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';

  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { joined } from '#shared/format/text';
  import type { Ref } from '#shared/model/basics';
  import type { Fighter } from '#shared/views/map';
  import { getCasting } from '../cast/model/casting.svelte';
  import CardFigures from '../characters/CardFigures.svelte';
  import { quickActions } from '../characters/quick-actions';
  import { screen } from '../client/screen.svelte';
  import { getTable, spellsOn } from '../client/table';
  import { rise, tokenHarm } from '../harm/actions';
  import FallButtons from '../harm/FallButtons.svelte';
  import TokenHarm from '../harm/TokenHarm.svelte';
  import ProposalMark from '../invite/ProposalMark.svelte';
  import { getBoard } from '../map/board.svelte';
  import Badge from '../ui/Badge.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import KnownAs from '../unmet/KnownAs.svelte';
  import { playersItems } from '../unmet/reveal';
  import RevealButton from '../unmet/RevealButton.svelte';
  import UnmetTag from '../unmet/UnmetTag.svelte';
  import { tokenEdits } from './token-actions';

  interface Props {
    /** A character or a token. */
    creature: Ref;
    /** Shows all of a character's figures. */
    roomy?: boolean;
    /** In a fight: their place in it, the handlers that move them in its order, and more for their menu. */
    turn?: { fighter: Fighter; button: HTMLButtonAttributes; items: MenuItem[] };
  }

  let { creature, roomy = false, turn }: Props = $props();

  const table = getTable();
  const casting = getCasting();
  const board = getBoard();

  const character = $derived(table.view.characters.find(({ id }) => id === creature.id));
  const token = $derived(table.view.scene.tokens.find(({ id }) => id === creature.id));
  const isOnPanel = $derived(creature.id === (casting.striker ?? casting.caster)?.id);
  const isCurrent = $derived(turn ? turn.fighter.current : isOnPanel);
  const isTicked = $derived(!!turn?.fighter.acted && !isCurrent);
  const isDown = $derived((character ?? token)?.fallen ?? false);
  const stale = $derived(table.view.staleCards.find(({ id }) => id === creature.id));
  const under = $derived(spellsOn(table.view, creature.id));

  function choose(): void {
    board.note(creature.id);
    if (token || character?.retired === false) casting.select(creature.id);
  }

  function showNotes(): void {
    board.note(creature.id);
    screen.openDrawer('Notes');
  }

  function menu(): MenuItem[][] {
    const inFight = turn ? [{ label: 'Read your prep', run: showNotes }, ...turn.items] : [];
    if (token)
      return [tokenHarm(token, table), inFight, tokenEdits(token, table, board), playersItems(table, token)];
    const [harm = [], ...rest] = character ? quickActions(character, table) : [];

    return [harm, inFight, ...rest];
  }
</script>

<li
  class={{ isCurrent, isOnPanel, isDown }}
  aria-label={creature.name}
  {@attach (item) => void (isCurrent && item.scrollIntoView({ block: 'nearest' }))}
>
  <Badge
    stance={table.stanceOf(creature.id)}
    look={character && { ...character.look, ...(isTicked && { portrait: null }) }}
  >
    {#if isTicked}<Check size={13} strokeWidth={3} />{:else}{table.initials(creature.name)}{/if}
  </Badge>
  <div class="grow">
    <div class="row">
      <button
        class="name"
        title={joined([creature.name, character?.role])}
        aria-current={isCurrent}
        {...turn?.button}
        onclick={choose}
      >
        <span class="clip">{creature.name}</span>
      </button>
      {#if turn?.fighter.acted}<span class="unseen">has acted</span>{/if}
      {#if token}<TokenHarm {token} />{/if}
      {#if character || token}
        <Menu
          class="quiet compact icon muted"
          label="Actions for {creature.name}"
          align="start"
          groups={menu()}
        >
          <Ellipsis size={14} />
        </Menu>
      {/if}
    </div>
    <KnownAs thing={creature} />
    {#if character}
      <CardFigures card={character} brief={!roomy} isTight={!!turn && !roomy && !isCurrent} />
    {:else if !token}
      <p class="small muted">Gone</p>
    {/if}
    {#if character}<ProposalMark {character} />{/if}
    {#if turn?.fighter.interrupted}<p class="small" title="The turn comes back to them">
        <b>Interrupted</b>
      </p>{/if}
    {#if under.length > 0}<p class="small muted">{joined(under)}</p>{/if}
    {#if token}<FallButtons {token} />{/if}
    {#if isDown}
      <div class="row split">
        {#if token}<span class="small bad">Fallen</span>{/if}
        <button class="compact" aria-label="{creature.name} gets up" onclick={() => rise(creature)}>
          Gets up
        </button>
      </div>
    {/if}

    {#if table.isUnmet(creature.id)}
      <div class="row split">
        <UnmetTag secret={table.isSecret(creature.id)} /><RevealButton thing={creature} />
      </div>
    {:else if stale}
      <p
        class={['small muted', roomy ? 'clamp' : 'clip']}
        title="{stale.text}. Untold play has changed this card. The table gets the true one when open play next involves {creature.name}."
      >
        {stale.text}
      </p>
    {/if}
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
    gap: 0.45rem;
    padding: 0.1rem 0.35rem 0.2rem;
    border-radius: var(--radius);
    line-height: 1.25;
    text-wrap: pretty;
  }
  li:hover,
  .isCurrent,
  .isOnPanel {
    background: var(--raised);
  }
  .isCurrent {
    box-shadow: inset 2px 0 var(--ink);
  }
  li > :global(.badge) {
    margin-top: 0.1rem;
  }
  .isDown > :global(.badge) {
    filter: grayscale(1);
  }
  .row {
    gap: 0.1rem;
    margin-right: -0.35rem;
  }
  .name,
  .name:hover:enabled {
    flex: 1 1 auto;
    justify-content: flex-start;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 560;
  }
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .split {
    justify-content: space-between;
    margin: 0.1rem 0 0;
  }
  /* These lie above the name's button, which covers the card. */
  li :global(button:not(.name)) {
    position: relative;
  }
</style>
