<script lang="ts">
  import type { SpellHarm } from '#shared/model/spell';
  import { harmOf, sortOf, type HarmSort } from '../../harm/answer';
  import { optional, whole } from '../../ui/formats';
  import ParsedInput from '../../ui/ParsedInput.svelte';
  import Row from './Row.svelte';

  let { harm = $bindable() }: { harm: SpellHarm | null } = $props();

  /** Remembered while the amount is empty, when `harm` cannot hold it. */
  let picked = $state<HarmSort>('physical');
  const sort = $derived(harm?.amount ? sortOf(harm) : picked);
  const size = $derived(harm ? Math.abs(harm.amount) : null);

  function set(amount: number | null, to: HarmSort): void {
    picked = to;
    harm = amount === null ? null : harmOf(amount, to);
  }
</script>

<!-- While the amount cannot be read, a draft keeps the whole group. -->
<fieldset>
  <Row label="Harm">
    <ParsedInput
      name="harm"
      aria-label="Its Harm"
      placeholder="to each"
      inputmode="numeric"
      format={optional(whole())}
      bind:value={() => size, (amount) => set(amount, sort)}
    />
    <select name="harm-sort" aria-label="Harm or healing" bind:value={() => sort, (to) => set(size, to)}>
      <option value="physical">Physical</option>
      <option value="mental">Mental</option>
      <option value="healing">Healing</option>
    </select>
  </Row>
</fieldset>
