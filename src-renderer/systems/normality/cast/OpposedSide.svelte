<script lang="ts" module>
  import type { NormalityDraft } from '#shared/model/normality';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';

  export interface Contender {
    name: string;
    draft: NormalityDraft;
    joins: boolean;
    dice: TableDice;
  }
</script>

<script lang="ts">
  import { dice } from '#shared/format';
  import { live } from '../../../client/live.svelte';
  import { onEnter } from '../../../ui/forms';
  import Stepper from '../../../ui/Stepper.svelte';
  import DiceFields from './DiceFields.svelte';
  import type { Input } from '#shared/contract';
  import type { Side } from '#shared/model/normality';
  import { onScreen } from '../../../cast/model/on-screen';
  import { sideOf } from './side';
  import Odds from './Odds.svelte';

  let { contender = $bindable() }: { contender: Contender } = $props();
  const question = (): Input<'cast.quote'> => ({ draft: contender.draft, opposed: true });
  const asked = live('cast.quote', question);

  export const side = async (): Promise<Side> =>
    sideOf(contender.draft, contender.dice, (await onScreen(asked, question)).seal);
  /** Enter goes on to the next dice, and casts only from the last, when every side has had its turn. */
  function onkeydown(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement)) return;
    const all = [...(event.target.form?.querySelectorAll<HTMLElement>('[data-dice]') ?? [])];
    const next = all.includes(event.target) && all[all.indexOf(event.target) + 1];
    if (next) onEnter(() => next.focus())(event);
  }

  const quote = $derived(asked.value?.system === 'normality' ? asked.value : null);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="box stack tight" role="group" aria-label={contender.name} {onkeydown}>
  <div class="row">
    <label class="check grow">
      <input type="checkbox" bind:checked={contender.joins} />
      <span class="clip">
        <b>{contender.name}</b>
        {contender.draft.dispelId ? 'Countermagic' : contender.draft.effect}
      </span>
    </label>
    {#if quote}<span class="figure">{dice(quote.casting.dice)} against {quote.normality.dice}</span>{/if}
  </div>
  {#if contender.joins}
    {#if quote}<Odds {quote} />{/if}
    {#if quote?.problem ?? asked.reason}<p class="bad">{quote?.problem ?? asked.reason}</p>{/if}
    <DiceFields dice={contender.dice}>
      <span class="row muted">
        Extra volunteered <Stepper label="Extra volunteered" bind:value={contender.draft.extra} />
      </span>
    </DiceFields>
  {/if}
</div>
