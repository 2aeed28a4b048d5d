import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Problem } from '#shared/views/rules';

/** Why each table, as it is typed, was refused by the rules. */
export const unsaved = new SvelteMap<string, Problem>();

/** The tables with edits that have yet to be answered. */
export const underWay = new SvelteSet<string>();

export const keyOf = (campaignId: string, { name }: { name: string }): string => `${campaignId} ${name}`;

export const hasRefusedTable = (campaignId: string): boolean =>
  [...unsaved.keys()].some((key) => key.startsWith(`${campaignId} `));
