<script lang="ts">
  import { dice, number } from '#shared/format/text';
  import type { NormalityDraft } from '#shared/model/normality';
  import type { NormalityQuote } from '#shared/views/normality';
  import Row from '../../../cast/fields/Row.svelte';
  import { onEnter, toggled } from '../../../ui/forms';
  import Stepper from '../../../ui/Stepper.svelte';
  import Term from '../../../ui/Term.svelte';

  const USUAL = { Effect: 'Unnatural effect', Living: 'Living target', Object: 'Object' };

  let { draft = $bindable(), quote }: { draft: NormalityDraft; quote: NormalityQuote | null } = $props();
  let other = $state('');

  const things = $derived(draft.things ?? quote?.things ?? []);
  const targets = $derived(
    (quote?.targets ?? []).flatMap(({ id, name }) =>
      id && (quote?.living.some((each) => each.id === id) || draft.uncountedIds.includes(id))
        ? { id, name }
        : [],
    ),
  );
  /** A thing that is stepped down to none keeps its row, or the next row would move under the pointer. */
  let handled = $state<string[]>([]);
  const labels = $derived([...new Set([...handled, ...things.map(({ label }) => label)])]);
  const countOf = (label: string): number => things.find((thing) => thing.label === label)?.count ?? 0;

  function set(changed: string, count: number): void {
    handled = [...new Set([...labels, changed])];
    draft.things = handled
      .map((label) => ({ label, count: label === changed ? count : countOf(label) }))
      .filter((thing) => thing.count > 0);
  }

  const add = (label: string, more = 1): void => set(label, countOf(label) + more);

  function addOther(): void {
    const [, label = other.trim(), count = 1] = /^(.*\S)\s+(\d{1,6})$/.exec(other.trim()) ?? [];
    if (label) add(label, Number(count));
    other = '';
  }
</script>

<!-- The field and the buttons that add things are above the list, so that they stay put as it grows. -->
<Row group="Things" cost={{ label: 'Normality pool', value: dice(quote?.normality.dice ?? 0) }}>
  {#snippet label()}<Term name="Things" />{/snippet}
  <input
    bind:value={other}
    name="thing {draft.casterId}"
    aria-label="Another thing"
    placeholder="add one, as Neurology 4"
    title={quote?.normality.working}
    autocomplete="off"
    onkeydown={onEnter(addOther)}
    onchange={addOther}
  />
</Row>
<div class="list">
  <div class="row usual">
    {#each Object.entries(USUAL) as [short, label] (label)}
      <button
        type="button"
        class="chip"
        aria-label="+ {label}"
        title={label}
        data-repeats
        onclick={() => add(label)}
      >
        + {short}
      </button>
    {/each}
  </div>
  {#each labels as label (label)}
    <div class="row">
      <span class="grow clip">{label}</span>
      <Stepper
        name="count {draft.casterId} {label}"
        {label}
        max={1_000_000}
        bind:value={() => countOf(label), (count) => set(label, count)}
      />
    </div>
  {/each}
  {#each targets as { id, name } (id)}
    <label class="check">
      <span class="grow clip">{name}, a living target</span>
      <input
        name="living {id}"
        type="checkbox"
        bind:checked={
          () => !draft.uncountedIds.includes(id), () => (draft.uncountedIds = toggled(draft.uncountedIds, id))
        }
      />
    </label>
  {/each}
  {#if quote?.days}
    <div class="row days">
      <span class="grow clip">Days of duration</span>
      <output class="figure" aria-label="Days of duration">{number(quote.days)}</output>
    </div>
  {/if}
  {#if draft.delay}<p class="muted small">{quote?.normality.working}</p>{/if}
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
    padding: 0 0 0.3rem 5.7rem;
  }
  /* Its figure stands under those of the steppers. */
  .days {
    min-height: 24px;
    padding-right: 1.95rem;
  }
  .usual {
    gap: 0.2rem;
    margin-bottom: 0.2rem;
  }
</style>
