<script lang="ts" module>
  import type { NormalityDraft } from '#shared/model/normality';
  import type { Spell } from '../../../cast/model/spell.svelte';

  export interface Contender {
    name: string;
    spell: Spell<NormalityDraft>;
    joins: boolean;
  }
</script>

<script lang="ts">
  import type { Input } from '#shared/contract';
  import { dice, percent } from '#shared/format';
  import type { Side } from '#shared/model/normality';
  import { refuseToGiveAway } from '#shared/secret-page';
  import SecretPageNote from '../../../cast/fields/SecretPageNote.svelte';
  import { onScreen } from '../../../cast/model/on-screen';
  import { live } from '../../../client/live.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import DiceFields from './DiceFields.svelte';
  import { sideOf } from './side';

  let { contender = $bindable() }: { contender: Contender } = $props();

  const { draft } = $derived(contender.spell);
  const question = (): Input<'cast.quote'> => ({ draft, opposed: true });
  const asked = live('cast.quote', question);
  const quote = $derived(asked.value?.system === 'normality' ? asked.value : null);

  export async function side(): Promise<Side> {
    const shown = await onScreen(asked, question);
    refuseToGiveAway(shown.secretPage, contender.spell.openedPage);
    return sideOf(draft, contender.spell.dice, shown.seal);
  }
</script>

<div class="stack tight side-of" role="group" aria-label={contender.name}>
  <div class="row">
    <label class="check grow">
      <input type="checkbox" bind:checked={contender.joins} />
      <span class="clip"><b>{contender.name}</b> {draft.dispelId ? 'Countermagic' : draft.effect}</span>
    </label>
    {#if quote}
      <span class="figure small">
        {dice(quote.casting.dice)} against {quote.normality.dice}
        {#if quote.odds}
          · <b>{percent(quote.odds.success)}</b> ·
          <span class="normality">{percent(quote.odds.shaken)} shaken</span>
        {/if}
      </span>
    {/if}
  </div>
  {#if contender.joins}
    {#if quote?.problem ?? asked.reason}<p class="bad">{quote?.problem ?? asked.reason}</p>{/if}
    <SecretPageNote spell={contender.spell} {quote} />
    <DiceFields dice={contender.spell.dice}>
      <span class="row muted">
        Extra volunteered <Stepper label="Extra volunteered" bind:value={draft.extra} />
      </span>
    </DiceFields>
  {/if}
</div>

<style>
  .side-of {
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
</style>
