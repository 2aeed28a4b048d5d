import { planPaste, refusalOf } from '../../src-renderer/rules/paste/plan';
import { readSheet } from '../../src-renderer/rules/paste/sheet';
import { Table } from './play';

export const cellsOf = ({ rows }) => rows.map(({ cells }) => cells.map(({ text }) => text));

/** What the paste dialog is given, for a cell of one of a campaign's tables. */
export function settingFor(campaign, name, row = 0, column = 0) {
  const tables = campaign.ask('rules.tables');
  const table = tables.find((each) => each.name === name);
  const section = tables.filter((each) => each.system === table.system && each.section === table.section);
  const rowsOf = (each) => cellsOf(each).map((cells, place) => ({ id: each.rows[place].id, cells }));
  return { table, section, row, column, units: campaign.state.units, rowsOf };
}

export const NO_CHOICES = { replacing: true, columns: {}, unwanted: [], separators: {} };

/** Pastes text as the dialog would. `save` gives what each pasted table then holds, or throws what the dialog says. */
export function pasteInto(name, text, { row = 0, column = 0, campaign = new Table(), ...choices } = {}) {
  const setting = settingFor(campaign, name, row, column);
  const plan = planPaste(readSheet(text, setting), setting, { ...NO_CHOICES, ...choices });
  const wanted = plan.tables.filter(({ isWanted }) => isWanted);
  const edits = wanted.map(({ table, rows }) => ({
    table: table.name,
    rows: rows.map(({ id, cells }) => ({ id, cells })),
  }));

  function save() {
    if (plan.question) throw new Error(`Line ${plan.question.line}: what is ${plan.question.figure}?`);
    for (const [index, { problem }] of campaign.ask('rules.check', { edits }).entries())
      if (problem) throw new Error(refusalOf(wanted[index], problem));
    const [first, ...others] = edits;
    campaign.do('rules.edit', { ...first, others });
    const saved = campaign
      .ask('rules.tables')
      .filter((each) => edits.some(({ table }) => table === each.name));
    return Object.fromEntries(saved.map((table) => [table.name, cellsOf(table)]));
  }
  return { ...plan, save };
}
