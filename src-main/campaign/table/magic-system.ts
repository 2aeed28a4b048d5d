import type { z } from 'zod';
import type { Input } from '#shared/contract';
import type { Ref, System } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { Alteration, NewDice, Target } from '#shared/model/spell';
import type { Draft, CorrectionDraft, Rules, Sheet } from '#shared/model/systems';
import type { Detail } from '#shared/views/ledger';
import type { Marker, Reach } from '#shared/views/map';
import type { Plan } from '#shared/views/plan';
import type { SystemViews } from '#shared/views/systems';
import type { Coming } from '#shared/views/triggers';
import type { AnyFact } from '../ledger/entry';
import type { Applied, Cast } from './cast';
import type { Figure } from './figure';
import type { Grammar } from './line/grammar';
import type { Answers } from './dealt';
import type { Moment } from './moment';
import type { PaperPart, PaperSubject } from './paper';
import type { Earlier, Redecided } from './redecide';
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

/** A system's part in a caster's book. */
export interface Bookbinding<N extends System, S> {
  /** What two casts of one spell have in common. */
  key(declared: Declaration): string;
  /** What a spell is called until it is given a name. */
  title(state: S, declared: Declaration): string;
  /** The headings that a cast is filed under as a precedent, and those that a spell is looked up by. */
  filedUnder(declared: Declaration): string[];
  lookedUpBy(state: S, declared: Declaration): string[];
  /** Its own fields of a spell that the Director rules on, and those in words. */
  ruling(draft: Draft): { change: Partial<Draft>; text: string };
  /** A spell that was once cast, without what does not hold for this caster now. `last` is its page's last cast. */
  suited(state: S, draft: Draft, casterId: string, last?: Declaration): Draft;
  priceTag(quote: SystemViews[N]['quote']): { price: string; unit: string };
}

export type CsvValue = string | number | null | undefined;

/**
 * All that shared code asks of a magic system. Each is reached by the name that a draft, a declaration or a cast
 * carries, so a method may take only its own system's, and the whole state.
 */
export interface MagicSystem<N extends System = System, S extends TableState = TableState> {
  /** Its part of a character: for the Director, on a card, and in words. */
  character(state: S, character: Character): SystemViews[N]['character'] | null;
  card(state: S, character: Character): SystemViews[N]['card'] | null;
  cardText(card: SystemViews[N]['card']): { figures: string; notes: string };
  /** A copy of its part of a character, for the players' record. Later play leaves it as it is. */
  sight(state: S, character: Character): object;
  /** Its part of a sheet to print. */
  paper(state: S, subject: PaperSubject): PaperPart[];
  role(sheet: Sheet): string;
  sheetWording(sheet: Sheet): Pick<Wording, 'aside' | 'details'>;
  /** The fact that sets a figure, if the figure is this system's. */
  adjust(state: S, character: Character, change: Input<'character.adjust'>): AnyFact | null;

  /** Its part of the Table, and its props as they are drawn. */
  view(moment: Moment<S>): SystemViews[N]['table'];
  markers(moment: Moment<S>): Marker[];
  /** What its markers offer a caster, for the labels on the players' map. */
  reaches(moment: Moment<S>, casterId: string): Reach[];
  /** What it lists for a scene that has no map. */
  listed(moment: Moment<S>): Detail[];

  quote(moment: Moment<S>, draft: Draft, opposed: boolean): SystemViews[N]['quote'];
  book: Bookbinding<N, S>;
  /** What the caster could do instead. */
  plan(moment: Moment<S>, draft: Draft): Plan;
  /** How its spells are said in one line. */
  grammar: Grammar<Draft, S>;
  declare(state: S, draft: Draft): Declaration;
  recall(moment: Moment<S>, declared: Declaration): Draft;
  /** The casts in a fact; none unless it is one of this system's. */
  castsOf(fact: AnyFact): Cast[];
  /** The dice that the table rolled for each side of a cast. */
  typedDice(fact: AnyFact): NewDice[];
  /** What came of a cast, for the panel. */
  result(fact: AnyFact): SystemViews[N]['result'];
  /** A cast with the Director's answers in it. */
  answered(fact: AnyFact, answers: Answers): AnyFact;
  /** The form on which a cast is corrected, and the cast that a changed form makes. `then` is just before the cast. */
  correctionDraft(then: Moment<S>, fact: AnyFact, castId: string): CorrectionDraft;
  redecide(then: Moment<S>, corrected: CorrectionDraft, earlier: Earlier): Redecided;
  /** All of its state that a correction can change. */
  figures(state: S): Figure[];
  /** What follows from a fact that is about to be folded, and what has fallen due once it is. */
  consequences(moment: Pick<Moment<S>, 'state'>, fact: AnyFact, entryId: string): AnyFact[];
  due(state: S): Timed[];
  /** What it would bring later, if nothing but time passed. */
  coming(state: S): Coming[];

  /** How long a night's sleep is, if this system gets anything back by one. */
  sleep(rules: Rules): number | null;
  /** Whether its part of a sheet shows the character's Harm. */
  hasHarmTrack: boolean;

  /** What a standing Alteration on a Word of this name refers to. */
  word(rules: Rules, name: string): Target;
  withPreset(rules: Rules, preset: Alteration & { id: string }): Partial<Rules>;
  rowsInUse(state: S): RowUse[];

  /** The recap's totals, the chart's line, and its figures in the JSON log and in CSV. */
  tallies: TallyKind[];
  chart: {
    figure: string;
    /** Which end of it is the bad one. */
    worst: 'lowest' | 'highest';
    value(state: S, character: Character): number;
    ceiling(sheet: Sheet): number | undefined;
  };
  log: {
    schema: z.ZodObject;
    cells(figures: object, alterations: Applied[]): Record<string, CsvValue>;
  };
}
