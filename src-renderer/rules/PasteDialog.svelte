<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { asName, list } from '#shared/format/text';
  import { NO_CHANGE, Refusal, refuse, type Result } from '#shared/result';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import { toggled } from '../ui/forms';
  import type { Mapping } from './paste/columns';
  import type { Destination } from './paste/headings';
  import { filled, LineRefusal } from './paste/pasted-line';
  import { Choices, isHeaded, planPaste, refusalOf, type Plan, type PlannedTable } from './paste/plan';
  import { isBlank } from './paste/rows';
  import { readSheet } from './paste/sheet';
  import PastedTable from './PastedTable.svelte';
  import { editDiscarder, typedRowsReader } from './table-edit.svelte';

  const MOST_LINES_NAMED = 3;

  /** `pasted` is the text as it came, and `text` is that with the Director's corrections. */
  const Values = z.object({ pasted: z.string(), text: z.string(), choices: Choices });

  /** With nothing `pasted`, it opens on its draft or empty. */
  const props: { destination: Destination; pasted: string } = $props();
  const { destination } = untrack(() => props);
  const { table, row } = destination;
  const setting = { ...destination, units: getTable().view.units, rowsOf: typedRowsReader() };
  const discardEdits = editDiscarder();

  const pastedInto = setting.rowsOf(table)[row];
  const isAdding = !!pastedInto && isBlank(pastedInto, table);
  const untouched: z.infer<typeof Values> = {
    pasted: untrack(() => props.pasted),
    text: untrack(() => props.pasted),
    choices: { replacing: !isAdding, columns: {}, unwanted: [], separators: {} },
  };

  const kept = new FormDraft<z.infer<typeof Values>>(getDrafts(), `paste ${table.name}`, true);
  const draft = Values.safeParse(kept.values).data;
  const isResumed = draft && (!untouched.pasted || draft.pasted === untouched.pasted);
  if (!isResumed) kept.discard();
  const values = $state(isResumed ? draft : structuredClone(untouched));
  const { choices } = values;
  $effect(() => kept.keep(dequal($state.snapshot(values), untouched) ? undefined : $state.snapshot(values)));

  const sheet = $derived(readSheet(values.text, destination));
  const planning = $derived.by((): Plan | Refusal => {
    try {
      return planPaste(sheet, setting, choices);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
  const plan = $derived(planning instanceof Refusal ? null : planning);
  const wanted = $derived(plan?.tables.filter(({ isWanted }) => isWanted) ?? []);
  const edits = $derived(
    wanted.map((each) => ({
      table: each.table.name,
      rows: each.rows.map(({ id, cells }) => ({ id, cells })),
    })),
  );

  const check = live('rules.check', () => (edits.length > 0 && !plan?.question ? { edits } : null));
  const readings = $derived((!check.stale && check.value) || []);
  /** Why the paste cannot be used, and the line of the text to correct, if one is at fault. */
  const refusal = $derived.by((): { reason: string; line?: number } | null => {
    if (planning instanceof LineRefusal) return { reason: planning.message, line: planning.line };
    if (planning instanceof Refusal) return { reason: planning.message };
    const at = readings.findIndex(({ problem }) => problem);
    const problem = readings[at]?.problem;
    const planned = wanted[at];
    if (!problem || !planned) return check.reason ? { reason: check.reason } : null;
    const row = problem.cell && planned.rows[problem.cell.row];
    return { reason: refusalOf(planned, problem), line: row?.line?.number };
  });

  const leftOut = $derived.by(() => {
    const lines = plan?.leftOut ?? [];
    const shown = lines
      .slice(0, MOST_LINES_NAMED)
      .map(({ cells }) => `“${asName(filled(cells).join(', '))}”`);
    return lines.length > shown.length ? [...shown, `${lines.length - shown.length} more`] : shown;
  });
  const mayReplace = $derived(
    table.shape === 'rows' && wanted.some((each) => each.table === table && each.mapping.includes(0)),
  );
  let field = $state<HTMLTextAreaElement>();

  function remap({ table: { name, fields }, headings }: PlannedTable, mapping: Mapping): void {
    choices.columns[name] = { headings, keys: mapping.map((place) => fields[place ?? -1]?.key ?? null) };
  }

  function selectLine(number: number): void {
    const lines = field?.value.split('\n') ?? [];
    const end = lines.slice(0, number).join('\n').length;
    field?.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
    field?.focus();
  }

  async function submit(): Promise<Result<unknown>> {
    await check.caughtUp;
    if (plan?.question) refuse(`First say what “${plan.question.figure}” means.`);
    if (refusal) refuse('Nothing was saved. Put right what is named above.');
    const [first, ...others] = edits;
    if (!first || !wanted.some(({ rows }) => rows.some(({ line }) => line)))
      return refuse('There are no rows to use. Copy the rows as well as their headings.');
    const titles = list(wanted.map((each) => each.table.title));
    const names = edits.map((edit) => edit.table);
    const result = await store.send('rules.edit', { ...first, others });
    if (!result.ok && result.reason === NO_CHANGE)
      refuse('That would change nothing. Check where each column goes.');
    if (!result.ok) return result;
    discardEdits(names);
    notify(`Pasted into ${titles}.`, 'plain', result.value.campaign?.table.undo?.id);
    return result;
  }
</script>

<Dialog draft="paste {table.name}" borrows title="Paste a table" action="Use these rows" width={62} {submit}>
  <textarea
    bind:this={field}
    bind:value={values.text}
    name="text"
    aria-label="Pasted text"
    placeholder="Paste the rows with their headings: from a PDF, a spreadsheet or Markdown."
    rows="5"
    spellcheck="false"></textarea>
  {#if refusal}
    {const { reason, line } = $derived(refusal)}
    <div class="row">
      <p class="bad grow" role="alert">{reason}</p>
      {#if line}<button type="button" onclick={() => selectLine(line)}>Go to line {line}</button>{/if}
    </div>
  {:else if plan?.question}
    {const { line, figure, separator, asThousands, asDecimals } = $derived(plan.question)}
    <div class="row" role="group" aria-label="Question">
      <p class="fire" role="alert">
        Line {line}: is “{figure}” {asThousands} or {asDecimals}? Your answer goes for every figure like it.
      </p>
      <button type="button" onclick={() => (choices.separators[separator] = 'thousands')}>
        {asThousands}
      </button>
      <button type="button" onclick={() => (choices.separators[separator] = 'decimals')}>{asDecimals}</button>
    </div>
  {:else if wanted.length > 0}
    <div class="row">
      <p class="muted grow">The rows below are what will be saved. You can correct the text above.</p>
      {#if Object.keys(choices.separators).length > 0}
        <button type="button" onclick={() => (choices.separators = {})}>Ask about thousands again</button>
      {/if}
    </div>
  {/if}
  <div class="parts">
    {#each plan?.tables ?? [] as planned (planned.table.name)}
      {const toggle = (): unknown => (choices.unwanted = toggled(choices.unwanted, planned.table.name))}
      <PastedTable
        {planned}
        reading={readings[wanted.indexOf(planned)]}
        remap={(mapping) => remap(planned, mapping)}
        toggle={plan?.tables.length === 1 ? undefined : toggle}
      />
    {/each}
  </div>
  {#if leftOut.length > 0}<p class="fire small">Left out, as no row: {list(leftOut)}.</p>{/if}
  {#snippet buttons()}
    <div class="row grow">
      {#if mayReplace}
        <Choice
          compact
          name="replacing"
          label="The pasted rows"
          bind:value={choices.replacing}
          options={[
            [true, `Replace ${table.title}`],
            [false, `Write over from row ${row + 1}`],
          ]}
        />
      {/if}
      {#if sheet.headings !== 'certain' && sheet.lines.length > 0}
        <label class="check">
          <input
            type="checkbox"
            name="headed"
            bind:checked={() => isHeaded(sheet, choices), (headed) => (choices.headed = headed)}
          />The first line is headings
        </label>
      {/if}
    </div>
  {/snippet}
</Dialog>

<style>
  textarea {
    overflow-x: auto;
    font-size: var(--small);
    white-space: pre;
    tab-size: 14;
  }
  .row {
    min-height: 2rem;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.8rem;
  }
</style>
