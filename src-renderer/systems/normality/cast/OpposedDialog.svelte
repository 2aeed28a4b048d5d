<script lang="ts">
  import { refuse, type Result } from '#shared/result';
  import { casting, systemsOf } from '../../../casting/casting.svelte';
  import { TableDice } from '../../../casting/table-dice.svelte';
  import { perform } from '../../../client/perform';
  import { screen } from '../../../client/screen.svelte';
  import { store } from '../../../client/store.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import OpposedSide, { type Contender } from './OpposedSide.svelte';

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

  const undeclared = store.present.filter(
    (character) =>
      systemsOf(character).includes('normality') &&
      !contenders.some(({ draft }) => draft.casterId === character.id),
  );

  function declareFor(casterId: string): void {
    screen.dialog = null;
    casting.select(casterId, 'normality');
    // Once the dialog has given the focus back.
    setTimeout(() => perform('declare'));
  }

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
      Each side’s spell is declared on the cast panel. Declare another without casting it, then choose Opposed
      again.
    {/if}
  </p>
  {#each contenders as { draft }, index (draft.casterId)}
    {#if contenders[index]}<OpposedSide bind:contender={contenders[index]} />{/if}
  {/each}
  {#if undeclared.length > 0}
    <div class="wrap">
      <span class="muted">Declare for</span>
      {#each undeclared as { id, name } (id)}<button type="button" onclick={() => declareFor(id)}>
          <span class="clip">{name}</span>
        </button>{/each}
    </div>
  {/if}
</Dialog>
