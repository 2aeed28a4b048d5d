import type { System } from '../model/basics';
import type { ConditionDraft } from '../model/spell';

/** Something that happens by itself if only time passes. */
export interface Coming {
  kind: 'firing' | 'ending' | 'source' | 'magician';
  /** What it happens to. */
  id: string;
  at: number;
  text: string;
  /** Whose it is, or where. */
  detail: string;
  system: System | null;
}

/** A way to type a doubtful line so that it has one meaning. */
export interface Rewording {
  label: string;
  line: string;
}

/** One typed line: the condition that it says, or why that is in doubt. */
export type ConditionReading = { line: string } & (
  { condition: ConditionDraft } | { condition: null; problem: string; rewordings: Rewording[] }
);
