<script lang="ts">
  import { omit } from 'es-toolkit';
  import { tick } from 'svelte';
  import { distinct } from '#shared/format/text';
  import { ref } from '#shared/model/basics';
  import type { HarmQuestion, HarmRow } from '#shared/views/result';
  import { live } from '../client/live.svelte';
  import { getTable } from '../client/table';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import Menu from '../ui/Menu.svelte';
  import { chosenHarm, sharedByRows, keyOf, rowsOf, type HarmAnswer } from './answer';
  import HarmField from './HarmField.svelte';
  import HarmSortChoice from './HarmSortChoice.svelte';

  interface Props {
    question: HarmQuestion;
    answer: HarmAnswer;
    /** What a row says while it has no Harm. */
    aside?: (row: HarmRow) => string | false;
    /** Anyone in the scene can be added. */
    isOpenToAll?: boolean;
    /** The Harm was dealt earlier, so what it leads to cannot be foreseen from the present table. */
    isPast?: boolean;
  }

  let { question, answer = $bindable(), aside, isOpenToAll = false, isPast = false }: Props = $props();

  const table = getTable();
  let list = $state<HTMLElement>();

  const rows = $derived(rowsOf(question, answer));
  const { sort, each } = $derived(sharedByRows(question, answer));
  const chosen = $derived(chosenHarm(question, answer));
  const word = $derived(sort === 'healing' ? 'Healing' : 'Harm');
  const isForSeveral = $derived(rows.filter(({ isAimedAt }) => isAimedAt).length > 1);
  const hasBystanders = $derived(distinct(question.rows, ({ isAimedAt }) => isAimedAt).length > 1);
  const others = $derived(table.creatures.filter(({ id }) => !rows.some(({ target }) => target.id === id)));

  const outlooks = live('harm.foresee', () =>
    isPast || chosen.every(({ amount }) => amount === 0)
      ? null
      : { dealt: chosen.map(({ target, amount, kind }) => ({ target, amount, kind })) },
  );

  function setEach(amount: number): void {
    answer.each = amount;
    const aimedAt = rows.filter(({ isAimedAt }) => isAimedAt).map(({ target }) => keyOf(target));
    answer.amounts = omit(answer.amounts, aimedAt);
  }

  /** If there was one target, the amount typed for it becomes the amount for each. */
  function setForAll(isForAll: boolean): void {
    const firstTarget = chosen[rows.findIndex(({ isAimedAt }) => isAimedAt)];
    const amount = isForSeveral ? each : Math.abs(firstTarget?.amount ?? 0);
    answer.isForAll = isForAll;
    setEach(amount);
  }

  const fields = (): HTMLElement[] => [...(list?.querySelectorAll<HTMLElement>('[data-figure]') ?? [])];

  async function add(creature: (typeof others)[number]): Promise<void> {
    answer.added.push(ref(creature));
    await tick();
    fields().at(-1)?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const all = fields();
    all[all.indexOf(event.currentTarget) + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
  }
</script>

<div bind:this={list} class="harm" role="group" aria-label="Harm">
  {#if rows.length > 0}
    <div class="row">
      <HarmSortChoice
        name="harm-sort"
        label="Harm or healing"
        targetIds={rows.map(({ target }) => target.id)}
        bind:sort={() => sort, (chosen) => (answer.sort = chosen)}
      />
      <span class="grow"></span>
      {#if isForSeveral}
        <span class="muted">to each</span>
        <HarmField name="harm-to-each" label="{word} to each" bind:value={() => each, setEach} {onkeydown} />
      {/if}
    </div>
  {/if}

  {#each rows as row, index (keyOf(row.target))}
    {const key = $derived(keyOf(row.target))}
    {const name = $derived(row.target.name || 'The target')}
    {const amount = $derived(Math.abs(chosen[index]?.amount ?? 0))}
    {const outlook = $derived(amount > 0 ? outlooks.value?.[index] : undefined)}
    <div class="row ruled">
      <CreatureBadge id={row.target.id} />
      <p class="grow">{name} <span class="muted small">{outlook?.note || aside?.(row) || ''}</span></p>
      {#if outlook && outlook.falls !== null}
        <label class="check small bad">
          <input
            name="falls {key}"
            type="checkbox"
            aria-label="{name} falls"
            bind:checked={() => answer.falls[key] ?? !!outlook.falls, (falls) => (answer.falls[key] = falls)}
          />falls
        </label>
      {/if}
      <HarmField
        name="harm-to {key}"
        label="{word} to {name}"
        bind:value={() => amount, (amount) => (answer.amounts[key] = amount)}
        {onkeydown}
      />
    </div>
  {/each}

  {#if isOpenToAll && others.length > 0}
    <div class="row ruled last">
      <Menu
        class="quiet compact muted"
        align="start"
        groups={[others.map((creature) => ({ label: creature.name, run: () => add(creature) }))]}
      >
        {rows.length > 0 ? '+ Someone else' : '+ Harm to someone'}
      </Menu>
    </div>
  {:else if hasBystanders}
    <label class="row ruled last check muted small">
      <input name="harm-to-all" type="checkbox" bind:checked={() => !!answer.isForAll, setForAll} />The same
      to all inside it
    </label>
  {/if}
</div>

<style>
  .row {
    min-height: 2.6rem;
  }
  .ruled {
    border-top: 1px solid var(--line);
  }
  .last {
    display: flex;
    min-height: 2.2rem;
  }
  .last :global(button) {
    margin-left: -0.5rem;
  }
  p {
    padding-block: 0.2rem;
    line-height: 1.25;
  }
</style>
