<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { untrack } from 'svelte';
  import { capital, joined } from '#shared/format/text';
  import type { WaitingView } from '#shared/views/table';
  import { getCasting } from '../cast/model/casting.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemsInUse } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import ConditionRow from './ConditionRow.svelte';
  import HolderDialog from './HolderDialog.svelte';
  import ConditionsRing from './ConditionsRing.svelte';
  import { toneOf } from './tone';

  let { spell }: { spell: WaitingView } = $props();

  const table = getTable();
  const casting = getCasting();
  let card = $state<HTMLElement>();

  $effect(() => {
    if (screen.seekId !== spell.id) return;
    card?.focus();
    screen.seekId = null;
  });

  const tone = $derived(toneOf(spell.system));
  const maker = $derived(table.view.characters.some(({ id }) => id === spell.maker.id) && spell.maker.name);
  const about = $derived(
    joined([
      spell.effect !== spell.name && spell.effect,
      !(maker && spell.holder.kind === 'reserve') && (maker || 'a trap'),
      spell.whereabouts,
    ]),
  );

  // What is missing comes first. While the pointer or the keyboard is in the card, its rows hold still.
  const missingIds = (): string[] => spell.conditions.filter(({ holds }) => !holds).map(({ id }) => id);
  let leadingIds = $state.raw(untrack(missingIds));
  let hasPointer = $state(false);
  let hasKeyboard = $state(false);
  $effect.pre(() => {
    if (!hasPointer && !hasKeyboard) leadingIds = missingIds();
  });
  const conditions = $derived([
    ...spell.conditions.filter(({ id }) => leadingIds.includes(id)),
    ...spell.conditions.filter(({ id }) => !leadingIds.includes(id)),
  ]);

  const fire = (): unknown => store.run('spell.fire', { spellId: spell.id });
  const groups = $derived<MenuItem[][]>([
    [
      { label: 'Fire it now', run: fire },
      { label: 'Pass on or hold', run: () => dialogs.open(HolderDialog, { spell }) },
      {
        label: spell.secret ? 'Show it to the players' : 'Hide it from the players',
        run: () => store.run('secret.set', { id: spell.castId, secret: !spell.secret }),
      },
    ],
    [
      ...systemsInUse(table).flatMap(({ cast }) => cast.spellActions(spell, casting)),
      { label: 'Cancel it', run: () => store.runWithUndo('spell.end', { spellId: spell.id }) },
    ],
  ]);
</script>

<article
  bind:this={card}
  tabindex="-1"
  aria-label={spell.name}
  onpointerenter={() => (hasPointer = true)}
  onpointerleave={() => (hasPointer = false)}
  onfocusin={() => (hasKeyboard = true)}
  onfocusout={({ relatedTarget }) =>
    queueMicrotask(() => (hasKeyboard = !!card?.contains(relatedTarget as Node | null)))}
>
  <div class="row head">
    <ConditionsRing met={spell.met} of={spell.conditions.length} {tone} />
    <div class="grow">
      <div class="row">
        <h3 class="title clamp" title={spell.name}>{spell.name}</h3>
        {#if spell.secret}<span class="tag">secret</span>{/if}
      </div>
      <p class="muted small clamp" title={about}>{capital(about)}</p>
    </div>
    <Menu class="quiet icon muted" label="Actions for {spell.name}" {groups}><Ellipsis size={16} /></Menu>
  </div>
  <div class="row outlook">
    <p class={['grow clip', spell.isTimed && [tone, 'soon']]} title={spell.outlook}>{spell.outlook}</p>
    {#if spell.isTimed}<button class="compact" onclick={fire}>Fire now</button>{/if}
  </div>
  <ul>
    {#each conditions as condition (condition.id)}<ConditionRow
        {condition}
        leads={leadingIds.includes(condition.id)}
      />{/each}
  </ul>
</article>

<style>
  article {
    --lines: 2;
    margin-bottom: 1rem;
    padding: 1rem 0.7rem 0.9rem 1.2rem;
    border-radius: 0.8rem;
    background: var(--panel);
    break-inside: avoid;
  }
  .head {
    gap: 0.9rem;
  }
  h3 {
    font-size: 1.8rem;
  }
  .outlook {
    height: 2rem;
    margin: 0.4rem 0.3rem 0 0;
  }
  .soon {
    font-weight: 620;
  }
</style>
