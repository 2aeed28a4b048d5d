/** What a phone's Book tab has after the pages: the spells in play, and the character's sheet. */
import { joined } from '#shared/format/text';
import type { SheetPart } from '#shared/views/phone';
import { spellText } from '../story/previously';
import type { PaperPart } from '../table/paper';
import { sceneOf, type Spell } from '../table/state';
import { spellPage } from './chronicle';
import type { Knowledge } from './knowledge';
import type { PlayersState } from './moment';

/** A phone has no room for a table's columns, so each row becomes a line. */
export function narrowed({ title, rows = [], table, note }: PaperPart): SheetPart {
  if (!table) return { title, rows, note };
  if (!table.isPairs)
    return {
      title,
      note,
      rows: table.rows.map(([label = '', ...cells]) => ({ label, text: joined(cells) })),
    };
  // Each two columns, a label and its figure, become a table of their own.
  const tables = table.columns.flatMap((title, column) => {
    if (column % 2 === 1) return [];
    const pairs = table.rows.map((cells) => ({ label: cells[column] ?? '', text: cells[column + 1] ?? '' }));
    return { title, rows: pairs.filter(({ label }) => label) };
  });
  return { title, rows, tables, note };
}

export function spellsInPlay(known: Knowledge, state: PlayersState): SheetPart[] {
  const spells = [...state.spells.values()];
  const isFight = !!sceneOf(state).fight;
  function waitingText(spell: Spell): string {
    const rows = spellPage(known, spell).flatMap((page) => page.rows);
    const lines = rows
      .filter(({ text }) => text !== spell.name)
      .map(({ label, text }) => `${label}: ${text}`);
    return joined([spell.maker.name && `Laid by ${spell.maker.name}`, ...lines], '\n');
  }
  const partOf = (title: string, status: Spell['status'], textOf: (spell: Spell) => string): SheetPart => ({
    title,
    rows: spells
      .filter((each) => each.status === status)
      .map((each) => ({ label: each.name, text: textOf(each) })),
  });
  return [
    partOf('Waiting', 'waiting', waitingText),
    partOf('Active', 'active', (spell) => spellText(spell, state.clock, isFight)),
  ].filter(({ rows }) => rows.length > 0);
}
