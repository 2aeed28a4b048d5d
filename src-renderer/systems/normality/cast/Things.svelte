<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Thing } from '#shared/model/normality';
  import { onEnter } from '../../../ui/forms';
  import Remove from '../../../ui/Remove.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  const USUAL = ['Unnatural effect', 'Living target', 'Object'];

  let { things = $bindable(), children }: { things: Thing[]; children: Snippet } = $props();
  let other = $state('');

  function set(label: string, count: number): void {
    const known = things.some((thing) => thing.label === label);
    things = known
      ? things.map((thing) => (thing.label === label ? { label, count } : thing))
      : [...things, { label, count }];
  }

  function add(label: string, more = 1): void {
    if (label) set(label, (things.find((thing) => thing.label === label)?.count ?? 0) + more);
  }

  function addOther(): void {
    const [, label = other.trim(), count = 1] = /^(.*\S)\s+(\d{1,6})$/.exec(other.trim()) ?? [];
    add(label, Number(count));
    other = '';
  }
</script>

<div class="box stack" role="group" aria-label="Things">
  {@render children()}
  {#each things as { label, count }, index (index)}
    <div class="row">
      <span class="grow clip">{label}</span>
      <Stepper {label} max={1_000_000} bind:value={() => count, (value) => set(label, value)} />
      <Remove label="Remove {label}" onclick={() => (things = things.toSpliced(index, 1))} />
    </div>
  {/each}
  <div class="wrap">
    {#each USUAL as label (label)}<button
        type="button"
        class="compact"
        data-repeats
        onclick={() => add(label)}
      >
        + {label}
      </button>{/each}
    <input
      class="grow small"
      bind:value={other}
      aria-label="Another thing"
      placeholder="Another, as “Neurology 4”, then Enter"
      autocomplete="off"
      onkeydown={onEnter(addOther)}
      onchange={addOther}
    />
  </div>
</div>

<style>
  .box {
    gap: 0.15rem;
    padding: 0.35rem 0.45rem 0.4rem;
  }
  .row {
    gap: 0.1rem;
    padding-left: 0.25rem;
  }
  .wrap {
    gap: 0.25rem;
  }
  input {
    flex-basis: 100%;
    min-height: 24px;
    padding-block: 0;
  }
</style>
