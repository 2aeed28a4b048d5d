/** The planner: what a caster could do in place of the spell on the panel. */
import type { Point } from '../model/basics';
import type { SpellDraft } from '../model/systems';
import type { Detail, Tone } from './ledger';

export interface PlanCell {
  text: string;
  /** A sign or a few words beside the text, so that colour is not the only mark. */
  mark: string;
  tone: Tone;
  /** All of it in words. */
  label: string;
  current: boolean;
  /** The fields of the draft that a click sets. */
  change: Partial<SpellDraft> | null;
}

export interface PlanGrid {
  columns: string[];
  rows: { label: string; cells: PlanCell[] }[];
  legend: string;
}

/** One change that helps: to the spell, or on the table. */
export interface Remedy {
  text: string;
  /** What it comes to, in words. */
  promise: string;
  change: Partial<SpellDraft>;
  act:
    | { kind: 'step'; to: Point }
    | { kind: 'stoke'; sourceId: string | null }
    | { kind: 'relight'; sourceId: string }
    | null;
}

export interface Plan {
  summary: Detail[];
  grid: PlanGrid;
  remedies: Remedy[];
}
