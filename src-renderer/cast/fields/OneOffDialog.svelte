<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { LIMITS } from '#shared/limits';
  import type { Alteration } from '#shared/model/spell';
  import type { SpellDraft } from '#shared/model/systems';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../../client/store.svelte';
  import { getTable } from '../../client/table';
  import Dialog from '../../ui/Dialog.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { addOneOff } from '../model/alterations';
  import { getCasting } from '../model/casting.svelte';
  import AlterationFields from './AlterationFields.svelte';

  /** Only one dialog is open at a time. `opener` is the one that this replaces, and is opened again afterwards. */
  let { draft, opener = null }: { draft: SpellDraft; opener?: typeof dialogs.current } = $props();

  const table = getTable();
  const casting = getCasting();
  const { system } = $derived(draft);
  const { units, presets } = $derived(casting.systemOf(draft).alterations);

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
    if (result.ok) addOneOff(draft, { reason, amount, unit }, presets(table.view.rules));
    return result;
  }

  const back = untrack(() => opener);
  onDestroy(() => setTimeout(() => (dialogs.current ??= back)));
</script>

<Dialog draft="alteration {system}" title="Another Alteration" action="Add to the spell" {submit}>
  <AlterationFields bind:alteration {units} />
  <label class="check"><input type="checkbox" name="keep" bind:checked={keep} />Keep it as a preset</label>
</Dialog>
