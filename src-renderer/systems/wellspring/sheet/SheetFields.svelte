<script lang="ts">
  import { distinct } from '#shared/format';
  import type { WellspringSheet } from '#shared/model/character';
  import type { Category } from '#shared/model/rules';
  import { ask } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { whole } from '../../../ui/formats';
  import { toggled } from '../../../ui/forms';
  import Menu from '../../../ui/Menu.svelte';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import { unlisted, wordGroups } from './words';

  /** A `fresh` caster takes their figures and Words from the Trade; an older one keeps their own. */
  let { sheet = $bindable(), fresh }: { sheet: WellspringSheet; fresh: boolean } = $props();

  const table = getTable();

  const { rules } = table.view;
  const groups = wordGroups(rules);
  const strays = unlisted(rules, sheet.words);
  let rolled = $state<string[]>([]);
  let rerolled = $state<Category[]>([]);

  async function chooseTrade(name: string): Promise<void> {
    sheet.trade = name;
    const trade = rules.trades.find((each) => each.name === name);
    if (!trade || !fresh) return;
    Object.assign(sheet, { maximum: trade.wellspring, knowledge: trade.knowledge });
    const words = await ask('words.starting', { trade: name });
    if (!words || sheet.trade !== name) return;
    [sheet.words, rolled, rerolled] = [[...words.given, ...words.rolled], words.rolled, []];
  }

  async function reroll(category: Category, word: string): Promise<void> {
    const next = await ask('words.reroll', { category, held: sheet.words });
    if (next)
      [sheet.words, rerolled] = [
        sheet.words.map((each) => (each === word ? next : each)),
        [...rerolled, category],
      ];
  }
</script>

<div class="figures">
  <label class="field">
    <span>Trade</span>
    <select bind:value={() => sheet.trade, chooseTrade}>
      <option value="">None</option>
      {#each distinct( [...rules.trades.map(({ name }) => name), sheet.trade] ).filter(Boolean) as name (name)}<option
          value={name}
        >
          {name}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    <span>Wellspring</span><ParsedInput bind:value={sheet.maximum} format={whole()} />
  </label>
  <label class="field"><span>Cast</span><ParsedInput bind:value={sheet.cast} format={whole(0, 5)} /></label>
  <label class="field">
    <span>Reason</span><ParsedInput bind:value={sheet.reason} format={whole(0, 99)} />
  </label>
  <label class="check"><input type="checkbox" bind:checked={sheet.knowledge} />Thaumaturgy Knowledge</label>
</div>
{#snippet chips(words: string[])}
  <div class="wrap grow">
    {#each words as word (word)}
      <button
        type="button"
        class="compact"
        aria-pressed={sheet.words.includes(word)}
        onclick={() => (sheet.words = toggled(sheet.words, word))}
      >
        {word}
      </button>
    {/each}
  </div>
{/snippet}
{#each groups as { category, title, words } (category)}
  {const rerollable = $derived(
    rerolled.includes(category)
      ? []
      : words.filter((word) => rolled.includes(word) && sheet.words.includes(word)),
  )}
  <div class="row" role="group" aria-label={title}>
    <span class="muted small kind">{title}</span>
    {@render chips(words)}
    {#if rerollable.length > 0}
      <Menu
        class="compact quiet muted"
        groups={[rerollable.map((word) => ({ label: `Reroll ${word}`, run: () => reroll(category, word) }))]}
      >
        Free reroll
      </Menu>
    {/if}
  </div>
{/each}
{#if strays.length > 0}<div class="row">
    <span class="muted small kind">Unlisted</span>{@render chips(strays)}
  </div>{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: 1fr 5.5rem 4rem 4rem auto;
    align-items: end;
    gap: 0.5rem;
    margin-bottom: 0.3rem;
  }
  .check {
    min-height: 2rem;
  }
  .kind {
    flex: none;
    width: 4.2rem;
  }
  .wrap {
    gap: 0.2rem;
  }
</style>
