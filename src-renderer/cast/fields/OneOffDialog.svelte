<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '#shared/limits';
  import type { System } from '#shared/model/basics';
  import type { Alteration } from '#shared/model/spell';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../../client/store.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import AlterationFields from './AlterationFields.svelte';
  import type { AlterationUnits } from './units';

  let {
    system,
    units,
    add,
  }: { system: System; units: AlterationUnits; add: (alteration: Alteration) => unknown } = $props();

  let alteration = $state<Alteration>({
    reason: '',
    amount: 1,
    unit: untrack(() => units[0][0]),
  });
  let keep = $state(false);

  async function submit(): Promise<Result<unknown>> {
    const { amount, unit } = alteration;
    const reason = alteration.reason.trim() || refuse('Give the reason.');
    if (reason.length > LIMITS.name) refuse(`The reason can be at most ${LIMITS.name} characters long.`);
    const result = keep
      ? await store.send('rules.addPreset', { system, preset: { reason, amount, unit } })
      : { ok: true as const, value: null };
    if (result.ok) add({ reason, amount, unit });
    return result;
  }
</script>

<Dialog draft="alteration {system}" title="Another Alteration" action="Add to the spell" {submit}>
  <AlterationFields bind:alteration {units} />
  <label class="check"><input type="checkbox" bind:checked={keep} />Keep it as a preset</label>
</Dialog>
