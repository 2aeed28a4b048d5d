import { SvelteMap } from 'svelte/reactivity';
import type { Input } from '#shared/contract';
import type { Cell } from '#shared/result';

export interface Problem {
  reason: string;
  cell?: Cell;
}

export type EditedRow = Input<'rules.edit'>['rows'][number];

/** Tables as typed that the rules refused. They wait here while the Director looks elsewhere. `base` is the table that was edited. */
export const unsaved = new SvelteMap<string, { base: string; rows: EditedRow[]; problem: Problem }>();

export const keyOf = (campaignId: string, { name }: { name: string }): string => `${campaignId} ${name}`;

export const hasRefusedTable = (campaignId: string): boolean =>
  [...unsaved.keys()].some((key) => key.startsWith(`${campaignId} `));
