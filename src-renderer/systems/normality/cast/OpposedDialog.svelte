<script lang="ts">
  import { refuse, type Result } from '#shared/result';
  import BackstageNote from '../../../cast/fields/BackstageNote.svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { Spell } from '../../../cast/model/spell.svelte';
  import { perform } from '../../../client/actions';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Dialog from '../../../ui/Dialog.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import OpposedSide, { type Contender } from './OpposedSide.svelte';

  const table = getTable();
  const casting = getCasting();

  const isNormality = (spell?: Spell): spell is Contender['spell'] => spell?.draft.system === 'normality';
  const contenders = $state<Contender[]>(
    table.present.flatMap(({ id, name }) => {
      const spell = casting.spells.of({ casterId: id, system: 'normality' });
      return isNormality(spell) && !casting.spells.isBlank(spell.draft) ? { name, spell, joins: true } : [];
    }),
  );
  const fields = $state<OpposedSide[]>([]);
  const undeclared = table.present.filter(
    (character) =>
      casting.systemsOf(character).includes('normality') &&
      !contenders.some(({ spell }) => spell.draft.casterId === character.id),
  );

  function declareFor(casterId: string): void {
    dialogs.close();
    casting.select(casterId, 'normality');
    // Once the dialog has given the focus back.
    setTimeout(() => perform('declare'));
  }

  async function submit(): Promise<Result<unknown>> {
    const joining = contenders.filter(({ joins }) => joins);
    if (joining.length < 2) refuse('Opposed spells need at least two casters.');
    for (const { name, spell } of joining) {
      const unread = casting.spells.unreadIn(spell.draft);
      if (unread) refuse(`${name}’s spell cannot be read. ${unread}`);
    }
    const sides = await Promise.all(
      contenders.flatMap(({ joins }, index) => (joins && fields[index]?.side()) || []),
    );
    const result = await store.send('cast.normality', { sides });
    if (result.ok) for (const { spell } of joining) casting.spend($state.snapshot(spell.draft), spell);
    return result;
  }
</script>

<Dialog
  draft="opposed"
  title={contenders.length > 2 ? `Opposed spells: ${contenders.length} sides` : 'Opposed spells'}
  action={contenders.length > 1 ? 'Cast them all' : undefined}
  width={44}
  borrows
  {submit}
>
  <p class="muted">
    {#if contenders.length > 1}
      Whoever takes the most Ongoing Normality goes first: what lingers from their roll, plus any extra that
      they volunteer now.
    {:else}
      Each side’s spell is declared on the cast panel. Declare another without casting it, then choose
      Opposed, under More, again.
    {/if}
  </p>
  {#each contenders as { spell }, index (spell)}
    {#if contenders[index]}<OpposedSide bind:this={fields[index]} bind:contender={contenders[index]} />{/if}
  {/each}
  {#if undeclared.length > 0}
    <div class="wrap">
      <span class="muted">Declare for</span>
      {#each undeclared as { id, name } (id)}<button type="button" onclick={() => declareFor(id)}>
          <span class="clip">{name}</span>
        </button>{/each}
    </div>
  {/if}
  {#if contenders.length > 1}<BackstageNote />{/if}
</Dialog>
