import { SvelteMap } from 'svelte/reactivity';
import type { Cell } from '#shared/result';
import type { RulesTable } from '#shared/views/rules';
import { store } from '../client/store.svelte';

export interface Problem {
  reason: string;
  cell?: Cell;
}

/** Tables as typed that the rules refused. They wait here while the Director looks elsewhere. */
export const unsaved = new SvelteMap<string, { rows: string[][]; problem: Problem }>();

export const keyOf = ({ name }: RulesTable): string => `${store.table.id} ${name}`;
