<script lang="ts">
  import { distinct } from '#shared/format';
  import { ref, type Ref } from '#shared/model/basics';
  import type { WellspringSheet } from '#shared/model/wellspring';
  import type { WordRoll } from '#shared/views/wellspring';
  import { ask } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { whole } from '../../../ui/formats';
  import Menu from '../../../ui/Menu.svelte';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import { isAmong, unlisted, wordGroups } from './words';

  /** A `fresh` caster takes their figures and Words from the Trade; an older one keeps their own. */
  let { sheet = $bindable(), fresh }: { sheet: WellspringSheet; fresh: boolean } = $props();

  const table = getTable();

  const { rules } = table.view;
  const groups = wordGroups(rules);
  const strays = unlisted(rules, sheet.words);
  const trades = distinct([...rules.trades.map(ref), ...(sheet.trade ? [sheet.trade] : [])], ({ id }) => id);
  let roll = $state.raw<WordRoll | null>(null);

  async function chooseTrade(tradeId: string): Promise<void> {
    sheet.trade = trades.find(({ id }) => id === tradeId) ?? null;
    const trade = rules.trades.find(({ id }) => id === tradeId);
    if (!trade || !fresh) return;
    Object.assign(sheet, { maximum: trade.wellspring, knowledge: trade.knowledge });
    const rolled = await ask('words.starting', { tradeId });
    if (!rolled || sheet.trade?.id !== tradeId) return;
    roll = rolled;
    sheet.words = [...rolled.words.given, ...rolled.words.rolled];
  }

  async function reroll({ words }: WordRoll, old: Ref): Promise<void> {
    const next = await ask('words.reroll', { words, wordId: old.id, picked: sheet.words });
    const word = next?.words.rolled.find((each) => !isAmong(words.rolled, each));
    if (!next || !word) return;
    roll = next;
    sheet.words = sheet.words.map((each) => (each.id === old.id ? word : each));
  }

  function toggle(word: Ref): void {
    sheet.words = isAmong(sheet.words, word)
      ? sheet.words.filter(({ id }) => id !== word.id)
      : [...sheet.words, ref(word)];
  }
</script>

<div class="figures">
  <label class="field">
    <span>Trade</span>
    <select bind:value={() => sheet.trade?.id ?? '', chooseTrade}>
      <option value="">None</option>
      {#each trades as { id, name } (id)}<option value={id}>{name}</option>{/each}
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
{#snippet chips(words: Ref[])}
  <div class="wrap grow">
    {#each words as word (word.id)}
      <button
        type="button"
        class="compact"
        aria-pressed={isAmong(sheet.words, word)}
        onclick={() => toggle(word)}
      >
        {word.name}
      </button>
    {/each}
  </div>
{/snippet}
{#each groups as { category, title, words } (category)}
  {const rerollable = $derived(
    words.filter((word) => roll?.rerollable.includes(word.id) && isAmong(sheet.words, word)),
  )}
  <div class="row" role="group" aria-label={title}>
    <span class="muted small kind">{title}</span>
    {@render chips(words)}
    {#if rerollable.length > 0}
      <Menu
        class="compact quiet muted"
        groups={[
          rerollable.map((word) => ({ label: `Reroll ${word.name}`, run: () => roll && reroll(roll, word) })),
        ]}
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
