<script lang="ts">
  import { tick } from 'svelte';
  import { distinct, joined, plural } from '#shared/format/text';
  import { ref, type Ref } from '#shared/model/basics';
  import type { Category } from '#shared/model/wellspring';
  import type { WordRoll } from '#shared/views/wellspring';
  import { ask } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { announceRewrite } from '../../../ui/drafts/fields';
  import { optional, whole } from '../../../ui/formats';
  import Menu from '../../../ui/Menu.svelte';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import type { SheetFieldsProps } from '../../system';
  import TradeSelect from './TradeSelect.svelte';
  import { isAmong, unlisted, wordGroups } from './words';

  /** A `fresh` caster takes their figures and given Words from the Trade; an older one keeps their own. */
  let { sheet = $bindable(), fresh }: SheetFieldsProps<'wellspring'> = $props();

  const { rules } = getTable().view;
  const groups = wordGroups(rules);
  const strays = unlisted(rules, sheet.words);
  const trade = $derived(rules.trades.find(({ id }) => id === sheet.trade?.id));
  let roll = $state.raw<WordRoll | null>(null);
  let chart = $state<HTMLElement>();

  function chooseTrade(chosen: Ref | null): void {
    const given = trade?.given ?? [];
    sheet.trade = chosen;
    if (!trade || !fresh) return;
    Object.assign(sheet, { maximum: trade.wellspring, knowledge: trade.knowledge });
    const own = roll ? [] : sheet.words.filter((word) => !isAmong(given, word));
    sheet.words = distinct([...trade.given, ...own], ({ id }) => id);
    roll = null;
  }

  /** How many Words of a kind the Trade starts with. */
  function allowance(category: Category, words: Ref[]): number | null {
    return fresh && trade
      ? trade[`${category}s`] + words.filter((word) => isAmong(trade.given, word)).length
      : null;
  }

  async function show(next: WordRoll, words: Ref[]): Promise<void> {
    roll = next;
    sheet.words = words;
    await tick();
    announceRewrite(chart);
  }

  async function rollWords(tradeId: string): Promise<void> {
    const rolled = await ask('words.starting', { tradeId });
    if (rolled && trade?.id === tradeId) await show(rolled, [...rolled.words.given, ...rolled.words.rolled]);
  }

  async function reroll({ words }: WordRoll, old: Ref): Promise<void> {
    const next = await ask('words.reroll', { words, wordId: old.id, picked: sheet.words });
    const word = next?.words.rolled.find((each) => !isAmong(words.rolled, each));
    if (next && word)
      await show(
        next,
        sheet.words.map((each) => (each.id === old.id ? word : each)),
      );
  }

  function set(word: Ref, isKnown: boolean): void {
    const others = sheet.words.filter(({ id }) => id !== word.id);
    sheet.words = isKnown ? [...others, ref(word)] : others;
  }
</script>

<div class="row">
  <label class="inset trade">
    <span>Trade</span><TradeSelect
      name="trade"
      trade={sheet.trade}
      choose={chooseTrade}
      isNeeded={fresh && sheet.maximum === 0}
    />
  </label>
  {#if fresh && trade}
    <button type="button" onclick={() => rollWords(trade.id)}>Roll the Words</button>
    <span class="muted">or tick them. A Wellspring of {plural(sheet.maximum, 'Thaum')}.</span>
  {:else if fresh}
    <label class="inset own">
      <span>or a Wellspring of</span>
      <ParsedInput
        name="maximum"
        aria-label="Wellspring"
        bind:value={() => sheet.maximum || null, (typed) => (sheet.maximum = typed ?? 0)}
        format={optional(whole())}
      />
    </label>
  {/if}
</div>

{#snippet box(word: Ref, meaning = '')}
  <label class="check" title={meaning}>
    <input
      name="word"
      type="checkbox"
      value={word.id}
      aria-label={word.name}
      bind:checked={() => isAmong(sheet.words, word), (on) => set(word, on)}
    />
    <span class="clip">{word.name} <span class="muted small">{meaning}</span></span>
  </label>
{/snippet}

<div class="chart" bind:this={chart}>
  {#each groups as { category, title, words } (category)}
    {const known = $derived(words.filter((word) => isAmong(sheet.words, word)))}
    {const rerollable = $derived(known.filter(({ id }) => roll?.rerollable.includes(id)))}
    {const allowed = $derived(allowance(category, words))}
    <div role="group" aria-label={title}>
      <div class="row head">
        <span class="caption">{joined([title, allowed !== null && `${known.length} of ${allowed}`])}</span>
        {#if rerollable.length > 0}
          <Menu
            class="compact quiet muted"
            groups={[
              rerollable.map((word) => ({
                label: `Reroll ${word.name}`,
                run: () => roll && reroll(roll, word),
              })),
            ]}
          >
            Free reroll
          </Menu>
        {/if}
      </div>
      {#each words as word (word.id)}{@render box(word, word.meaning)}{/each}
    </div>
  {/each}
</div>
{#each strays as word (word.id)}{@render box(word, 'in no list')}{/each}

<style>
  .trade {
    width: 17rem;
  }
  .own {
    width: 14rem;
  }
  .chart {
    display: grid;
    grid-template-columns: minmax(0, 1.2fr) repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
  }
  .head {
    min-height: 26px;
  }
  .check {
    display: flex;
  }
</style>
