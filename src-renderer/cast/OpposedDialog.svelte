<script lang="ts">
  import { refuse, type Result } from '#shared/result';
  import { store } from '../app/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { casting } from './casting.svelte';
  import OpposedSide, { type Contender } from './OpposedSide.svelte';
  import { TableDice } from './table-dice.svelte';

  const contenders = $state<Contender[]>(
    store.present.flatMap(({ id, name, sheet }) => {
      const draft = casting.draftOf(id, 'normality');
      if (draft?.system !== 'normality') return [];
      const joins = !casting.isBlank(draft);
      return joins || (!sheet.normality && draft.dispelId !== null)
        ? [{ name, draft, joins, extra: 0, dice: new TableDice() }]
        : [];
    }),
  );

  async function submit(): Promise<Result<unknown>> {
    const joining = contenders.filter(({ joins }) => joins);
    if (joining.length < 2) refuse('Opposed spells need at least two casters.');
    const result = await store.send('cast.normality', {
      sides: joining.map(({ draft, extra, dice }) => dice.side(draft, extra)),
    });
    if (result.ok) for (const { draft } of joining) casting.clear(draft);
    return result;
  }
</script>

<Dialog
  title="Opposed spells"
  action={contenders.length > 1 ? 'Cast them all' : undefined}
  width={38}
  {submit}
>
  <p class="muted">
    {#if contenders.length > 1}
      Whoever takes the most Ongoing Normality goes first: what lingers from their roll, plus any extra that
      they volunteer now.
    {:else}
      Declare each side’s spell on the cast panel first, choosing each caster in turn without casting. Then
      come back here.
    {/if}
  </p>
  {#each contenders as { draft }, index (draft.casterId)}
    {#if contenders[index]}<OpposedSide bind:contender={contenders[index]} />{/if}
  {/each}
</Dialog>
