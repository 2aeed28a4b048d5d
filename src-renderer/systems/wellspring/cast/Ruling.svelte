<script lang="ts">
  import { dealtTo } from '#shared/blanks';
  import { HARM_LEVELS } from '#shared/format/spell';
  import { joined } from '#shared/format/text';
  import type { HarmMark } from '#shared/model/harm';
  import type { WellspringCorrectionDraft } from '#shared/model/wellspring';
  import type { WellspringResult } from '#shared/views/wellspring';
  import Remove from '../../../ui/Remove.svelte';
  import HarmKindChoice from '../../../harm/HarmKindChoice.svelte';
  import DealtFields from '../../../cast/fields/DealtFields.svelte';

  let {
    corrected = $bindable(),
    result,
  }: { corrected: WellspringCorrectionDraft; index: number; result: WellspringResult | null } = $props();

  const { ruling, draft } = $derived(corrected.sides[0]);
  // While new dice are wanted there is no result, and those who were harmed keep their rows.
  const inside = $derived(result?.inside ?? ruling.dealt.flatMap(({ target }) => (target.id ? target : [])));
  const own = $derived(ruling.placement?.harm === result?.harm ? ruling.placement?.marks : undefined);
  const marks = $derived(own ?? result?.placed ?? []);
  const placed = $derived(marks.reduce((total, { level }) => total + level, 0));

  function place(all: HarmMark[]): void {
    ruling.placement = { harm: result?.harm ?? 0, marks: all };
  }

  const change = (index: number, mark: HarmMark): void => place(marks.with(index, mark));
</script>

<div class="columns">
  <select name="outcome" aria-label="Outcome" bind:value={ruling.outcome}>
    <option value={null}>{joined(['As rolled', result?.rolled], ': ')}</option>
    {#each ['success', 'partial', 'failure'] as outcome (outcome)}<option value={outcome}>
        Ruled: {outcome}
      </option>{/each}
  </select>
  <select name="severe" aria-label="Severe Complication" bind:value={ruling.severe}>
    <option value={null}>Usual severity</option>
    <option value={true}>Ruled Severe</option>
    <option value={false}>Ruled not Severe</option>
  </select>
</div>
<label class="inset">
  <span>Complication</span><input name="complication" bind:value={ruling.complication} autocomplete="off" />
</label>
<DealtFields
  bind:dealt={() => dealtTo(draft.targets, ruling.dealt, inside), (dealt) => (ruling.dealt = dealt)}
/>
{#if result && result.harm > 0}
  <fieldset class="box stack tight">
    <legend class="muted small">Where the caster’s {result.harm} Harm goes</legend>
    {#each marks as mark, index (index)}
      <div class="row">
        <select
          name="mark-level {index}"
          class="grow"
          aria-label="Level of Harm {index + 1}"
          bind:value={() => mark.level, (level) => change(index, { ...mark, level })}
        >
          {#each HARM_LEVELS as name, below (name)}<option value={below + 1}>{name}</option>{/each}
        </select>
        <HarmKindChoice
          name="mark-kind {index}"
          label="Kind of Harm {index + 1}"
          bind:kind={() => mark.kind, (kind) => change(index, { ...mark, kind })}
        />
        <Remove label="Remove Harm {index + 1}" onclick={() => place(marks.toSpliced(index, 1))} />
      </div>
    {/each}
    <div class="row">
      <button type="button" class="compact" onclick={() => place([...marks, { level: 1, kind: 'physical' }])}>
        + Slot
      </button>
      <span class={['grow small', placed !== result.harm ? 'fire' : 'muted']}>
        {placed} placed. A full row pushes Harm up.
      </span>
      {#if own}<button type="button" class="compact" onclick={() => (ruling.placement = null)}>
          By the rules
        </button>{/if}
    </div>
  </fieldset>
{/if}
