<script lang="ts">
  import Advice from '../../../cast/fields/Advice.svelte';
  import Alterations from '../../../cast/fields/Alterations.svelte';
  import CommonExtras from '../../../cast/fields/CommonExtras.svelte';
  import DelayFields from '../../../cast/fields/DelayFields.svelte';
  import Row from '../../../cast/fields/Row.svelte';
  import TargetField from '../../../cast/fields/TargetField.svelte';
  import type { CastFieldsProps } from '../../../cast/model/system';
  import { getTable } from '../../../client/table';
  import { spellDuration } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import SecretToggle from '../../../ui/SecretToggle.svelte';
  import Suggest from '../../../ui/Suggest.svelte';
  import Beliefs from './Beliefs.svelte';
  import { isCountermagic } from './drafting';
  import Foci from './Foci.svelte';
  import Things from './Things.svelte';

  let { spell, caster, quote, isPage }: CastFieldsProps<'normality'> = $props();

  const table = getTable();
  const { draft } = $derived(spell);
</script>

<DelayFields
  {spell}
  help="Each is a casting die, and should be more elaborate than the last. You are the judge."
/>
{#if !isCountermagic(draft, caster)}
  <Row label="Belief">
    {#if draft.wordIds.length === 0}
      <Beliefs bind:belief={draft.belief} held={caster.sheet.normality?.beliefs ?? []} />
    {:else}
      <span class="muted">The Word stands in for it</span>
    {/if}
  </Row>
  {#if !isPage}<Row label="At"><TargetField bind:targets={draft.targets} /></Row>{/if}
  <Row label="Lasts">
    <ParsedInput
      name="lasts {caster.id}"
      aria-label="Lasts"
      bind:value={draft.seconds}
      format={spellDuration((seconds) => table.duration(seconds))}
      list="durations"
    />
    <Suggest id="durations" options={['instant', '1 hour', '1 day', '1 week', '1 year']} />
  </Row>
{/if}
<Foci {spell} {caster} {quote} />
{#key draft}<Things bind:draft={() => draft, () => {}} {quote} />{/key}
<Alterations {draft} {quote} {isPage} />
{#if spell.shows('Consequence')}
  <Row label="Outlasts it">
    <input
      name="consequence {caster.id}"
      aria-label="Consequence"
      bind:value={draft.consequence}
      placeholder="a consequence"
      autocomplete="off"
    />
    <SecretToggle
      name="the consequence"
      secret={draft.secretConsequence}
      set={(secret) => (draft.secretConsequence = secret)}
    />
  </Row>
{/if}
<CommonExtras {spell} />
<Advice lines={quote?.advice ?? []} />
