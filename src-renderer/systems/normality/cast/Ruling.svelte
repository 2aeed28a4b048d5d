<script lang="ts">
  import { dealtTo } from '#shared/blanks';
  import { joined } from '#shared/format/text';
  import type { NormalityCorrectionDraft } from '#shared/model/normality';
  import type { NormalityResult } from '#shared/views/normality';
  import DealtFields from '../../../cast/fields/DealtFields.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { winTie } from './side';

  let {
    corrected = $bindable(),
    index,
    result,
  }: { corrected: NormalityCorrectionDraft; index: number; result: NormalityResult | null } = $props();

  const side = $derived(corrected.sides[index]);
  const place = $derived(result?.sides.findIndex(({ caster }) => caster.id === side?.draft.casterId) ?? -1);
  const resolved = $derived(result?.sides[place]);
  const asRolled = (is: boolean | undefined, yes: string, no: string): string =>
    joined(['As rolled', is !== undefined && (is ? yes : no)], ': ');
</script>

{#if side}
  <div class="columns">
    <select name="outcome {side.draft.casterId}" aria-label="Outcome" bind:value={side.ruling.success}>
      <option value={null}>{asRolled(resolved?.rolled.success, 'works', 'fails')}</option>
      <option value={true}>Ruled: it works</option>
      <option value={false}>Ruled: it fails</option>
    </select>
    <select name="shaken {side.draft.casterId}" aria-label="Shaken" bind:value={side.ruling.shaken}>
      <option value={null}>{asRolled(resolved?.rolled.shaken, 'shaken', 'not shaken')}</option>
      <option value={true}>Ruled: shaken</option>
      <option value={false}>Ruled: not shaken</option>
    </select>
  </div>
  {#if side.draft.targets.length > 0}
    <DealtFields
      bind:dealt={
        () => dealtTo(side.draft.targets, side.ruling.dealt), (dealt) => (side.ruling.dealt = dealt)
      }
    />
  {/if}
  {#if corrected.sides.length > 1}
    <div class="wrap">
      <span class="grow muted">{resolved ? `Initiative ${place + 1}` : ''}</span>
      {#if resolved?.tied}<button
          type="button"
          class="compact"
          onclick={() => result && winTie(corrected, result, place)}
        >
          Let them go first
        </button>{/if}
      {#if side.ruling.voided || (resolved?.success && resolved.voidable)}
        <label class="check">
          <input
            type="checkbox"
            name="voided {side.draft.casterId}"
            bind:checked={side.ruling.voided}
          />Voided
        </label>
      {/if}
      <span class="row muted">
        Volunteered <Stepper
          name="extra {side.draft.casterId}"
          label="Extra volunteered"
          bind:value={side.draft.extra}
        />
      </span>
    </div>
  {/if}
{/if}
