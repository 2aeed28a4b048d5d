<script lang="ts">
  import { distinct, comparable, namesOf } from '#shared/format';
  import { ref, type Ref } from '#shared/model/basics';
  import { refuse } from '#shared/result';
  import type { WordRoll } from '#shared/views/wellspring';
  import { ask } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { optional, whole, type Format } from '../../../ui/formats';
  import Menu from '../../../ui/Menu.svelte';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import type { SheetFieldsProps } from '../../system';
  import { isAmong, unlisted, wordGroups } from './words';

  /** A `fresh` caster takes their figures and given Words from the Trade; an older one keeps their own. */
  let { sheet = $bindable(), start = $bindable(), fresh }: SheetFieldsProps<'wellspring'> = $props();

  const table = getTable();

  const { rules } = table.view;
  const groups = wordGroups(rules);
  const strays = unlisted(rules, sheet.words);
  const trades = distinct([...rules.trades.map(ref), ...(sheet.trade ? [sheet.trade] : [])], ({ id }) => id);
  let roll = $state.raw<WordRoll | null>(null);

  function chooseTrade(tradeId: string): void {
    const given = rules.trades.find(({ id }) => id === sheet.trade?.id)?.given ?? [];
    sheet.trade = trades.find(({ id }) => id === tradeId) ?? null;
    const trade = rules.trades.find(({ id }) => id === tradeId);
    if (!trade || !fresh) return;
    Object.assign(sheet, { maximum: trade.wellspring, knowledge: trade.knowledge });
    const own = roll ? [] : sheet.words.filter((word) => !isAmong(given, word));
    sheet.words = distinct([...trade.given, ...own], ({ id }) => id);
    roll = null;
  }

  const WORDS: Format<Ref[]> = {
    read: (text) =>
      distinct(
        text
          .split(/[\s,;]+/)
          .filter(Boolean)
          .map((said) =>
            ref(
              groups
                .flatMap(({ words }) => words)
                .find(({ spellings }) => spellings.includes(comparable(said))) ??
                strays.find(({ name }) => comparable(name) === comparable(said)) ??
                refuse(`“${said}” is in no Word list. Add it on the Rules tab.`),
            ),
          ),
        ({ id }) => id,
      ),
    show: (words) => namesOf(words).join(', '),
  };

  async function rollWords(tradeId: string): Promise<void> {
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
  {#if start}<label class="field">
      <span>Thaums now</span><ParsedInput
        bind:value={start.wellspring.thaums}
        format={optional(whole())}
        placeholder="full"
      />
    </label>{/if}
  <label class="field"><span>Cast</span><ParsedInput bind:value={sheet.cast} format={whole(0, 5)} /></label>
  <label class="field">
    <span>Reason</span><ParsedInput bind:value={sheet.reason} format={whole(0, 99)} />
  </label>
  <label class="check"><input type="checkbox" bind:checked={sheet.knowledge} />Thaumaturgy Knowledge</label>
</div>
<div class="row">
  <label class="inset grow">
    <span>Words known</span><ParsedInput
      bind:value={sheet.words}
      format={WORDS}
      placeholder="type them, or click below"
    />
  </label>
  {#if fresh && sheet.trade}{const { id } = $derived(sheet.trade)}<button
      type="button"
      onclick={() => rollWords(id)}
    >
      Roll the Words
    </button>{/if}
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
    display: flex;
    align-items: end;
    gap: 0.5rem;
    margin-bottom: 0.3rem;
  }
  .field {
    flex: 0 1 5.6rem;
  }
  .field:first-child {
    flex: 1 0 8rem;
  }
  .check {
    flex: none;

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
