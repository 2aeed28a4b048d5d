<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { joined, list, namesOf, plural } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import { actionItems } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { screen } from '../client/screen.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { getCasting } from './model/casting.svelte';
  import { Spell } from './model/spell.svelte';

  /** In letters: the width of the row, a chip's padding, and the longest name that a chip shows whole. */
  const ROW_WIDTH = 50;
  const CHIP_PADDING = 4;
  const LONGEST_NAME = 18;
  const MOST_CHIPS = 3;
  const MOST_LISTED = 10;

  let { caster }: { caster: CharacterView } = $props();

  const casting = getCasting();
  const asked = live('book.pages', () => ({ casterId: caster.id, search: '', count: MOST_LISTED }));
  const usual = $derived<MenuItem[]>(
    (asked.answered?.casterId === caster.id ? (asked.value?.pages ?? []) : []).map(
      ({ name, price, draft }) => ({
        label: name,
        hint: price,
        run: () => casting.recall.take([new Spell(structuredClone(draft))]),
      }),
    ),
  );
  const aside = $derived<MenuItem[]>(
    casting.spells.asideOf(caster.id).map((each) => ({
      label: joined(
        [casting.nameOf(each.draft) || 'A spell with no name', list(namesOf(each.draft.targets))],
        ' at ',
      ),
      hint: joined([each.draft.delay && 'delayed', 'set aside'], ', '),
      run: () => casting.bringBack(each),
    })),
  );
  const openBook = $derived({
    label: 'Open the book',
    hint: plural(asked.value?.total ?? 0, 'page'),
    run: () => screen.showCharacter(caster.id),
  });
  const chips = $derived.by(() => {
    let left = ROW_WIDTH;
    return usual.slice(0, MOST_CHIPS).filter(({ label, hint = '' }) => {
      left -= Math.min(LONGEST_NAME, label.length) + hint.length + CHIP_PADDING;
      return left >= 0;
    });
  });
</script>

<div class="row" role="group" aria-label="Usual spells">
  {#each chips as { label, hint, run }, place (place)}
    <button type="button" class="chip" title={label} onclick={run}>
      <span class="clip">{label}</span>
      <span class="muted figure">{hint}</span>
    </button>
  {:else}
    <span class="muted small clip">{asked.value ? `${caster.name}’s book will fill as they cast` : ''}</span>
  {/each}
  <span class="grow"></span>
  <Menu
    class="chip icon"
    label="All spells"
    groups={[aside, usual, [openBook, ...actionItems(['castAgain'])]]}
  >
    {#if aside.length > 0}<Undo size={13} />{aside.length}{:else}<ChevronDown size={13} />{/if}
  </Menu>
</div>

<style>
  .row {
    gap: 0.3rem;
    margin: 0 1rem 0.3rem;
  }
  button {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 12rem;
  }
</style>
