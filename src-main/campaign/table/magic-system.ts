import type { z } from 'zod';
import type { Input } from '#shared/contract';
import type { Ref, System } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { Alteration, Target } from '#shared/model/spell';
import type { Draft, CorrectionDraft, Rules, Sheet } from '#shared/model/systems';
import type { Offer } from '#shared/views/app';
import type { Detail } from '#shared/views/ledger';
import type { Marker, Overlay } from '#shared/views/map';
import type { Plan } from '#shared/views/plan';
import type { SystemViews } from '#shared/views/systems';
import type { Die } from '../../rules/numbers';
import type { AnyFact } from '../ledger/entry';
import type { Applied, Cast, CastRef } from './cast';
import type { CommonCorrection, Moments, Redecided } from './corrected';
import type { Moment } from './moment';
import type { PaperPart, PaperSubject } from './paper';
import type { Character, TableState } from './state';
import type { TallyKind, Wording } from './wording';

/** An event that falls due by the clock. */
export interface Timed extends AnyFact {
  at: number;
}

/** A row of the rules, and what refers to it. */
export interface RowUse {
  row: Ref;
  by: string;
}

export type CsvValue = string | number | null | undefined;

/**
 * All that shared code asks of a magic system. Each is reached by the name that a draft, a declaration or a cast
 * carries, so a method may take only its own system's, and the whole state.
 */
export interface MagicSystem<N extends System = System, S extends TableState = TableState> {
  /** Its part of a character: for the Director, on a card, on a card as the players know it, and in words. */
  character(state: S, character: Character): SystemViews[N]['character'] | null;
  card(state: S, character: Character): SystemViews[N]['card'] | null;
  publicCard(then: S, character: Character, now: Moment<S>): SystemViews[N]['card'] | null;
  cardText(card: SystemViews[N]['card']): { figures: string; notes: string };
  /** Its part of a sheet to print. */
  paper(state: S, subject: PaperSubject): PaperPart[];
  role(sheet: Sheet): string;
  sheetWording(sheet: Sheet): Pick<Wording, 'aside' | 'details'>;
  /** The fact that sets a figure, if the figure is this system's. */
  adjust(state: S, character: Character, change: Input<'character.adjust'>): AnyFact | null;

  /** Its part of the Table, and its props as they are drawn. */
  view(moment: Moment<S>): SystemViews[N]['table'];
  markers(moment: Moment<S>): Marker[];
  /** What it adds to the players' scene, in which they know these markers. */
  onStage(moment: Moment<S>, known: Marker[]): { overlay: Overlay | null; listed: Detail[] };

  quote(moment: Moment<S>, draft: Draft, opposed: boolean): SystemViews[N]['quote'];
  /** A spell before the dice, as the players may know it. */
  offer(moment: Moment<S>, draft: Draft): Offer;
  /** What the caster could do instead. The players' plan is made only from what they know. */
  plan(moment: Moment<S>, draft: Draft, forPlayers: boolean): Plan;
  declare(state: S, draft: Draft): Declaration;
  recall(moment: Moment<S>, declared: Declaration): Draft;
  /** The casts in a fact; none unless it is one of this system's. */
  castsOf(fact: AnyFact): Cast[];
  /** What came of a cast, for the panel. */
  result(fact: AnyFact): SystemViews[N]['result'];
  /** A cast as it was declared and ruled, the cast that a changed one makes, and the fact that puts the present right. */
  corrected(then: Moment<S>, fact: AnyFact): CorrectionDraft;
  redecide(
    then: Moment<S>,
    corrected: CorrectionDraft,
    fact: AnyFact,
    world: { id: string; die: Die },
  ): Redecided;
  correct(
    moments: Moments<S>,
    common: CommonCorrection,
    before: AnyFact,
    after: AnyFact,
  ): CommonCorrection & AnyFact;
  reverse(moment: Moment<S>, cast: CastRef, fact: AnyFact): AnyFact;

  /** What follows from a fact that is about to be comparable, and what has fallen due once it is. */
  consequences(moment: Pick<Moment<S>, 'state' | 'visibility'>, fact: AnyFact): AnyFact[];
  due(state: S): Timed[];

  /** Whether a night's sleep gives anything back. */
  sleepRestores: boolean;

  /** What a standing Alteration on a Word of this name refers to. */
  word(rules: Rules, name: string): Target;
  withPreset(rules: Rules, preset: Alteration & { id: string }): Partial<Rules>;
  rowsInUse(state: S): RowUse[];

  /** The recap's totals, the chart's line, and its figures in the JSON log and in CSV. */
  tallies: TallyKind[];
  chart: {
    figure: string;
    value(state: S, character: Character): number;
    ceiling(sheet: Sheet): number | undefined;
  };
  log: {
    schema: z.ZodObject;
    cells(figures: object, alterations: Applied[]): Record<string, CsvValue>;
  };
}
