<script lang="ts">
  import { tick } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Fighter, FightView } from '#shared/views/map';
  import { perform } from '../client/actions';

  import { getTable } from '../client/table';
  import { dropOut, fightMenu, moveInOrder } from '../fight/order';
  import { isFieldInUse } from '../ui/focus';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import CreatureCard from './CreatureCard.svelte';

  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

  let { fight }: { fight: FightView } = $props();

  const table = getTable();
  let draggedId: string | null = null;

  const step = (id: string, by: number): Promise<boolean> =>
    moveInOrder(table, id, (ids) => ids.indexOf(id) + by);

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, id: string): Promise<void> {
    const { key, currentTarget: button } = event;
    const by = STEPS[key];
    if (!by && key !== 'Delete' && key !== 'Backspace') return;
    event.preventDefault();
    await (by ? step(id, by) : dropOut(table, id));
    // A card that is moved loses the focus.
    await tick();
    if (!isFieldInUse()) button.focus();
  }

  const buttonOf = (fighter: Fighter): HTMLButtonAttributes => ({
    title: 'Drag, or use the arrow keys, to move them in the order',
    draggable: true,
    ondragstart({ dataTransfer }) {
      draggedId = fighter.id;
      // WebKit drops nothing that has no data. It is not text, so that no field takes it.
      dataTransfer?.setData('application/x-grimoire-fighter', fighter.id);
    },
    ondragend: () => (draggedId = null),
    ondragover: (event) => draggedId && event.preventDefault(),
    ondrop: () =>
      draggedId &&
      draggedId !== fighter.id &&
      moveInOrder(table, draggedId, (ids) => ids.indexOf(fighter.id)),
    onkeydown: (event) => onkeydown(event, fighter.id),
  });

  const itemsOf = ({ id }: Fighter): MenuItem[] => [
    { label: 'Acts earlier', run: () => step(id, -1) },
    { label: 'Acts later', run: () => step(id, 1) },
    { label: 'Drops out of the fight', run: () => dropOut(table, id) },
  ];

  /** Fallen foes go to the foot of the list, so that those who still fight stay in sight. */
  const isFallenFoe = ({ id, fallen, current }: Fighter): boolean =>
    fallen && !current && !table.present.some((each) => each.id === id && !each.sheet.npc);
  const listed = $derived(
    fight.order.toSorted((one, other) => Number(isFallenFoe(one)) - Number(isFallenFoe(other))),
  );
</script>

<section aria-label="Fight">
  <div class="row head">
    <h2 class="caption figure grow"><span role="status">Round {fight.round}</span></h2>
    <Menu class="quiet compact muted" groups={fightMenu(table)}>Fighters</Menu>
    <button class="primary compact" title="Next turn (X)" onclick={() => perform('nextTurn')}>Next</button>
  </div>
  <ol aria-label="Order of turns">
    {#each listed as fighter (fighter.id)}
      <CreatureCard
        creature={fighter}
        turn={{ fighter, button: buttonOf(fighter), items: itemsOf(fighter) }}
      />
    {/each}
  </ol>
</section>

<style>
  .head :global(.quiet) {
    padding-inline: 0.2rem;
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    gap: 0.2rem;
    padding: 0.4rem 0 0.3rem 0.35rem;
    background: var(--panel);
  }
  ol :global(li) {
    scroll-margin-top: 2.6rem;
  }
  .primary {
    min-height: 1.9rem;
    padding-inline: 0.9rem;
  }
</style>
