<script lang="ts">
  import { untrack } from 'svelte';
  import type { CorrectionStart } from '#shared/views/correction';
  import { getCasting } from './model/casting.svelte';
  import { perform } from '../client/actions';
  import { ask, store } from '../client/store.svelte';
  import BlowForm from './BlowForm.svelte';
  import CorrectionForm from './CorrectionForm.svelte';
  import FiringForm from './FiringForm.svelte';
  import ResultForm from './ResultForm.svelte';
  import SpellForm from './SpellForm.svelte';
  import TrapForm from './TrapForm.svelte';

  /** `giveMagic` opens the sheet of a character or a token. */
  let { hidden, giveMagic }: { hidden: boolean; giveMagic: (id: string) => unknown } = $props();

  const casting = getCasting();
  const { caster, spell, correctingId, showsSpell, striker } = $derived(casting);
  const { subject, shown } = $derived(casting.agenda);
  let start = $state.raw<CorrectionStart | null>(null);
  const correcting = $derived(start?.line.id === correctingId ? start : null);

  /** A form starts afresh once its draft is discarded. */
  let restarts = $state(0);
  const restart = (): unknown => restarts++;

  async function fetchCast(castId: string): Promise<void> {
    const found = await ask('correction.start', { castId });
    if (casting.correctingId !== castId) return;
    start = found;
    if (!found) casting.agenda.goOn();
  }

  // A spell that a player has cast from their phone leaves the panel.
  const acceptedId = $derived(store.snapshot?.phones?.accepted?.castId);
  let spentId = untrack(() => acceptedId);
  $effect.pre(() => {
    if (acceptedId === spentId) return;
    spentId = acceptedId;
    const accepted = untrack(() => store.snapshot?.phones?.accepted);
    if (accepted) untrack(() => casting.spendOffered(accepted.draft));
  });

  $effect(() => {
    start = null;
    if (correctingId) void fetchCast(correctingId);
  });
</script>

<section class="panel" aria-label="Cast panel" {hidden}>
  <!-- An each block lets a form read its props while it is being taken down. -->
  {#each caster && spell ? [{ caster, spell }] : [] as each, index (index)}
    <SpellForm {...each} hidden={hidden || !showsSpell} />
  {:else}
    <div class="empty stack" hidden={!showsSpell}>
      <h2 class="title">No one to cast yet</h2>
      <p>First add a character. Then declare a spell here, and roll: that is a first cast.</p>
      <button class="primary" onclick={() => perform('addCharacter')}>Add the first character</button>
    </div>
  {/each}
  {#each striker ? [striker] : [] as each (each.id)}<BlowForm striker={each} {hidden} {giveMagic} />{/each}
  {#each shown ? [shown] : [] as each (each.key)}
    {#if each.kind === 'cast'}
      <ResultForm result={each.result} {hidden} />
    {:else}
      <FiringForm firing={each.firing} {hidden} />
    {/if}
  {/each}
  {#key restarts}
    {#if subject.kind === 'trap'}<TrapForm {hidden} {restart} />{/if}
    {#each correcting ? [correcting] : [] as each (each)}<CorrectionForm
        start={each}
        {hidden}
        {restart}
      />{/each}
  {/key}
</section>

<style>
  .panel {
    display: flex;
    flex: none;
    width: 26rem;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
