<script lang="ts">
  import { untrack } from 'svelte';
  import { refuse, type Result } from '#shared/result';
  import BackstageNote from '../../../cast/fields/BackstageNote.svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import { takeTyping } from '../../../cast/model/on-screen';
  import type { Spell, Whose } from '../../../cast/model/spell.svelte';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import Dialog from '../../../ui/Dialog.svelte';
  import OpposedSide, { type Contender } from './OpposedSide.svelte';

  /** In rem. A fourth side goes on a row of its own. */
  const SIDE_WIDTH = 28;
  const MOST_ABREAST = 3;

  const table = getTable();
  const casting = getCasting();
  const { spells } = casting;

  const whose = (casterId: string): Whose => ({ casterId, system: 'normality' });
  const isNormality = (spell?: Spell): spell is Contender['spell'] => spell?.draft.system === 'normality';
  const casters = $derived(table.present.filter((each) => casting.systemsOf(each).includes('normality')));

  /** It opens with the caster on the panel, and with all who have begun a spell that is not delayed. */
  function isAlreadyIn(casterId: string): boolean {
    const draft = spells.of(whose(casterId))?.draft;
    return !!draft && (casterId === casting.caster?.id || (!spells.isBlank(draft) && !draft.delay));
  }

  let ids = $state(untrack(() => casters.map(({ id }) => id).filter(isAlreadyIn)));
  const contenders = $derived(
    ids.flatMap((casterId): Contender[] => {
      const caster = casters.find(({ id }) => id === casterId);
      const spell = spells.of(whose(casterId));
      return caster && isNormality(spell) ? [{ caster, spell }] : [];
    }),
  );
  /** Magicians first, as the others can only dispel. */
  const bystanders = $derived(
    casters
      .filter(({ id }) => !ids.includes(id))
      .sort((a, b) => Number(!a.sheet.normality) - Number(!b.sheet.normality)),
  );
  const fields = $state<Record<string, OpposedSide | null>>({});
  let sidesElement = $state<HTMLElement>();

  /** The side that was added here, which takes the keyboard. */
  let newestId = $state<string | null>(null);

  function add(casterId: string): void {
    if (!spells.of(whose(casterId))) spells.start(whose(casterId));
    ids.push(casterId);
    newestId = casterId;
  }

  async function submit(): Promise<Result<unknown>> {
    await takeTyping(sidesElement);
    const joining = contenders;
    if (joining.length < 2) refuse('Opposed spells need at least two casters. Add a side.');
    for (const { caster, spell } of joining) {
      const unread = spells.unreadIn(spell.draft);
      if (unread) refuse(`${caster.name}’s spell cannot be read. ${unread}`);
      if (spells.isBlank(spell.draft)) refuse(`Declare ${caster.name}’s spell, or take that side out.`);
    }
    const sides = await Promise.all(joining.flatMap(({ caster }) => fields[caster.id]?.side() ?? []));
    const result = await store.send('cast.normality', { sides });
    if (result.ok) for (const { spell } of joining) casting.spend($state.snapshot(spell.draft), spell);
    return result;
  }

  const abreast = $derived(Math.min(Math.max(contenders.length, 2), MOST_ABREAST));
</script>

<Dialog
  draft="opposed"
  title="Opposed spells"
  action="Cast them all"
  width={abreast * SIDE_WIDTH}
  borrows
  {submit}
>
  <p class="muted">
    Whoever takes the most Ongoing Normality goes first: what lingers from their roll, plus any extra that
    they volunteer now.
  </p>
  <div class="sides" style:--abreast={abreast} bind:this={sidesElement}>
    {#each contenders as { caster, spell } (spell)}
      <OpposedSide
        bind:this={fields[caster.id]}
        {caster}
        {spell}
        isNew={caster.id === newestId}
        remove={() => (ids = ids.filter((id) => id !== caster.id))}
      />
    {/each}
    {#if contenders.length < 2}
      <p class="empty">
        {bystanders.length > 0 ? 'Add the other side, below.' : 'There is no other magician to oppose it.'}
      </p>
    {/if}
  </div>
  {#if contenders.length > 1}<BackstageNote />{/if}

  {#snippet buttons()}
    <div class="wrap grow">
      {#if bystanders.length > 0}<span class="muted">Add a side</span>{/if}
      {#each bystanders as { id, name } (id)}
        <button type="button" class="chip" onclick={() => add(id)}><span class="clip">{name}</span></button>
      {/each}
    </div>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(var(--abreast), minmax(0, 1fr));
    gap: 1.2rem 2rem;
  }
</style>
