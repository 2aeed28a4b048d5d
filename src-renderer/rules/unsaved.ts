import { SvelteMap } from 'svelte/reactivity';
import type { Cell } from '#shared/result';
import type { RulesTable } from '#shared/views/rules';

export interface Problem {
  reason: string;
  cell?: Cell;
}

/** Tables as typed that the rules refused. They wait here while the Director looks elsewhere. */
export const unsaved = new SvelteMap<string, { rows: string[][]; problem: Problem }>();

export const keyOf = (campaignId: string, { name }: RulesTable): string => `${campaignId} ${name}`;
