/** Version 1's rules, which had no ids. Nothing here may follow a later change of the defaults. */
import { z } from 'zod';
import { comparable } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import { rowId, type RowKind } from '../../../rules/rows';
import added from './added.json' with { type: 'json' };
import defaults from './defaults.json' with { type: 'json' };

const named = z.looseObject({ name: z.string() });
const word = z.looseObject({ word: z.string(), dwarvish: z.string(), encanic: z.string() });
const preset = z.looseObject({ reason: z.string(), amount: z.number(), unit: z.string().optional() });

export const OldTables = z
  .looseObject({
    sizes: z.array(named),
    acts: z.array(word),
    materials: z.array(word),
    forms: z.array(word),
    trades: z.array(named.extend({ given: z.string() })),
    sourceKinds: z.array(named),
    presets: z.array(preset),
    positions: z.array(named.extend({ usual: z.boolean() })),
    normalityPresets: z.array(preset),
  })
  .partial();
export type OldTables = z.infer<typeof OldTables>;

/** A version 1 campaign did not record the rules that it started with. These are they. */
export const OLD_DEFAULTS: OldTables = defaults;

export const oldRow = (kind: RowKind, name: string): Ref => ({ id: rowId(kind, name), name });

/** The listed Word that some text names, in any of its tongues. */
export function listedWord(
  { acts = [], materials = [], forms = [] }: OldTables,
  spoken: string,
): Ref | undefined {
  const wanted = comparable(spoken);
  const row = [...acts, ...materials, ...forms].find(({ word, dwarvish, encanic }) =>
    [word, dwarvish, encanic].some((each) => comparable(each) === wanted),
  );
  return row && oldRow('word', row.word);
}

export const wordsIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** The columns that version 2 added, for the rows that were among the defaults. */
const ADDED: Record<string, object> = added;

const withId = (id: string, row: object): object => ({ id, ...row, ...ADDED[id] });

/** Some tables with their ids. `rules` are all the rules once these are among them. */
export function upgradeTables(tables: OldTables, rules: OldTables): object {
  const byName = (kind: RowKind) => (row: { name: string }) => withId(rowId(kind, row.name), row);
  const byWord = (row: { word: string }): object => withId(rowId('word', row.word), row);
  const byReason = (kind: RowKind) => (row: { reason: string }) => ({ id: rowId(kind, row.reason), ...row });
  const upgraded = {
    sizes: tables.sizes?.map(byName('size')),
    acts: tables.acts?.map(byWord),
    materials: tables.materials?.map(byWord),
    forms: tables.forms?.map(byWord),
    trades: tables.trades?.map((row) => ({
      ...byName('trade')(row),
      given: wordsIn(row.given).map((name) => listedWord(rules, name) ?? oldRow('word', name)),
    })),
    sourceKinds: tables.sourceKinds?.map(byName('kind')),
    presets: tables.presets?.map(byReason('preset')),
    positions: tables.positions?.map(byName('position')),
    normalityPresets: tables.normalityPresets?.map(byReason('tweak')),
  };
  return { ...tables, ...Object.fromEntries(Object.entries(upgraded).filter(([, rows]) => rows)) };
}
