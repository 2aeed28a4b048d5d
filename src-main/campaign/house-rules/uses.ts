/** What refers to the rows of the rules. */
import { alteration } from '#shared/format/spell';
import { distinct, list } from '#shared/format/text';
import type { Rules, TableName } from '#shared/model/systems';
import { rowRefs } from '../../rules/rows';
import { LAYOUTS } from '../../rules/rule-sets';
import { ALL_SYSTEMS, type State } from '../systems';
import type { RowUse } from '../table/magic-system';
import { whosePage, withPresentNames } from '../table/names';

export function rowsInUse(state: State): RowUse[] {
  const presets = [...state.written.values()].flatMap((page) =>
    page.declared.alterations.flatMap(({ presetId: id, reason }) =>
      id === null ? [] : [{ row: { id, name: reason }, by: whosePage(state, page) }],
    ),
  );
  const standing = [...state.standing.values()].flatMap(({ scope: { kind, id, name }, alteration: each }) =>
    kind === 'word' && id !== null ? [{ row: { id, name }, by: `the standing ${alteration(each)}` }] : [],
  );
  return withPresentNames(state, [
    ...ALL_SYSTEMS.flatMap((system) => system.rules.rowsInUse?.(state) ?? []),
    ...presets,
    ...standing,
  ]);
}

const MOST_NAMED = 5;

/** A sentence for each row of a table that is in use, and that `rules` do not have. */
export function missedRows(state: State, rules: Rules, table: TableName): string[] {
  const { rowKind } = LAYOUTS[table];
  const present = new Set(rowRefs(rules).map(({ id }) => id));
  const missed = rowsInUse({ ...state, rules }).filter(
    ({ row }) => rowKind && row.id.startsWith(rowKind) && !present.has(row.id),
  );
  return distinct(missed, ({ row }) => row.id).map(({ row }) => {
    const users = distinct(missed.filter((each) => each.row.id === row.id).map(({ by }) => by));
    const named =
      users.length > MOST_NAMED
        ? [...users.slice(0, MOST_NAMED), `${users.length - MOST_NAMED} more`]
        : users;
    return `${row.name} is gone from the rules, but is used by ${list(named)}.`;
  });
}

/** Those that a change from the present rules would add. */
export function newlyMissed(state: State, next: Rules, table: TableName): string[] {
  const before = missedRows(state, state.rules, table);
  return missedRows(state, next, table).filter((each) => !before.includes(each));
}
