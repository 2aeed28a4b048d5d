<script lang="ts">
  import { dice, harmName, joined, plural } from '#shared/format';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Details from '../ui/Details.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Term from '../ui/Term.svelte';
  import { rise } from './actions';
  import HarmDialog from './HarmDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const table = getTable();

  const { id: characterId, harm } = $derived(character);
  // The penalty is the Wellspring game's, and bears on no other roll.
  const rows = $derived(
    table.view.rules.harm.map(({ level, slots, dice: lost }, below) => {
      const filled = harm.filter((mark) => mark.level === below + 1).length;
      const penalty = character.wellspring && `each takes ${dice(lost)} from the Cast test`;
      return { label: level, text: joined([`${filled} of ${plural(slots, 'slot')}`, penalty], ', ') };
    }),
  );
</script>

<div class="card stack">
  <div class="row">
    <h3 class="caption grow"><Term name="Harm" /></h3>
    {#if character.fallen}<button class="compact" onclick={() => rise(character)}>Gets up</button>{/if}
    <button class="compact" onclick={() => dialogs.open(HarmDialog, { first: character })}>Take Harm</button>
  </div>
  <Details {rows} />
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
