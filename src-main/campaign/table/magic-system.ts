import type { z } from 'zod';

import type { Ref, System } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { Alteration, NewDice, Target } from '#shared/model/spell';
import type { SpellDraft, CorrectionDraft, Rules, Sheet } from '#shared/model/systems';
import type { Detail } from '#shared/views/ledger';
import type { Marker, Reach } from '#shared/views/map';
import type { Plan } from '#shared/views/plan';
import type { SystemViews } from '#shared/views/systems';
import type { Coming } from '#shared/views/triggers';
import type { AnyFact } from '../ledger/entry';
import type { Applied, Cast } from './cast';
import type { Figure } from './figure';
import type { Grammar } from './parsing/grammar';
import type { Answers } from './dealt';
import type { Moment } from './moment';
import type { PaperPart, PaperSubject } from './paper';
import type { Earlier, Redecided } from './redecide';
import type { Character, TableState } from './state';
import type { Wording } from './wording';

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
  ruling(draft: SpellDraft): { change: Partial<SpellDraft>; text: string };
  /** A spell that was once cast, without what does not hold for this caster now. `last` is its page's last cast. */
  suited(state: S, draft: SpellDraft, casterId: string, last?: Declaration): SpellDraft;
  priceTag(quote: SystemViews[N]['quote']): { price: string; unit: string };
}

export type CsvValue = string | number | null | undefined;

/** A figure on a system's part of a character, which the Director can set with a reason. */
export interface Adjustable<S> {
  label: string;
  get(state: S, character: Character): number;
  set(state: S, character: Character, value: number, cause: string): void;
  most?(character: Character): number;
}

/** A system's part of a character. */
interface CharacterPart<N extends System, S> {
  /** For the Director, on a card, and in words. */
  view(state: S, character: Character): SystemViews[N]['character'] | null;
  card(state: S, character: Character): SystemViews[N]['card'] | null;
  cardText(card: SystemViews[N]['card']): { figures: string; notes: string };
  /** A copy for the players' record, which later play leaves as it is. */
  sight(state: S, character: Character): object;
  /** Its part of a sheet to print. */
  paper(state: S, subject: PaperSubject): PaperPart[];
  role(sheet: Sheet): string;
  wording(sheet: Sheet): Pick<Wording, 'aside' | 'details'>;
  /** The figures that the Director can set, by name, and the type of the fact that sets one. */
  adjustable: { type: string; figures: Record<string, Adjustable<S>> };
}

/** What a system has in a scene, such as Sources. */
interface ScenePart<S extends TableState> {
  markers(moment: Moment<S>): Marker[];
  /** What its markers offer a caster, for the labels on the players' map. */
  reaches(moment: Moment<S>, casterId: string): Reach[];
  /** What it lists for a scene that has no map. */
  listed(moment: Moment<S>): Detail[];
}

/** A spell before the dice. */
interface SpellPart<N extends System, S extends TableState> {
  quote(moment: Moment<S>, draft: SpellDraft, opposed: boolean): SystemViews[N]['quote'];
  /** What the caster could do instead. */
  plan(moment: Moment<S>, draft: SpellDraft): Plan;
  /** From the panel's form to the stored one, and back. */
  declare(state: S, draft: SpellDraft): Declaration;
  recall(moment: Moment<S>, declared: Declaration): SpellDraft;
}

/** A cast that is on record. */
interface CastPart<N extends System, S extends TableState> {
  /** The casts in a fact; none unless it is one of this system's. */
  inFact(fact: AnyFact): Cast[];
  /** The dice that the table rolled for each side. */
  typedDice(fact: AnyFact): NewDice[];
  result(fact: AnyFact): SystemViews[N]['result'];
  /** The cast with the Director's answers in it. */
  answered(fact: AnyFact, answers: Answers): AnyFact;
  /** The form on which it is corrected, and the cast that a changed form makes. `then` is just before the cast. */
  correctionDraft(then: Moment<S>, fact: AnyFact, castId: string): CorrectionDraft;
  redecide(then: Moment<S>, corrected: CorrectionDraft, earlier: Earlier): Redecided;
  /** All of the system's state that a correction can change. */
  figures(state: S): Figure[];
}

/** What happens by itself. */
interface EventsPart<S> {
  /** What follows from a fact that is about to be folded. */
  following(state: S, fact: AnyFact, entryId: string): AnyFact[];
  /** What has fallen due by the clock, and what would later if nothing but time passed. */
  due(state: S): Timed[];
  coming(state: S): Coming[];
}

/** What shared code needs of a system's tables. */
interface RulesPart<S> {
  /** What a standing Alteration on a Word of this name refers to. */
  word(rules: Rules, name: string): Target;
  withPreset(rules: Rules, preset: Alteration & { id: string }): Partial<Rules>;
  /** How long a night's sleep is, if the system gets anything back by one. */
  sleep?(rules: Rules): number;
  rowsInUse?(state: S): RowUse[];
}

/**
 * All that shared code asks of a magic system. A system is reached by the name that a draft, a declaration or a cast
 * carries, so its methods are only ever given its own.
 */
export interface MagicSystem<N extends System = System, S extends TableState = TableState> {
  character: CharacterPart<N, S>;
  scene?: ScenePart<S>;
  spell: SpellPart<N, S>;
  cast: CastPart<N, S>;
  events: EventsPart<S>;
  rules: RulesPart<S>;
  book: Bookbinding<N, S>;
  /** How its spells are said in one line. */
  grammar: Grammar<SpellDraft, S>;
  /** Its part of the Table. */
  view(moment: Moment<S>): SystemViews[N]['table'];
  /** The one figure of a character that is charted. */
  chart: {
    figure: string;
    /** Which end of it is the bad one. */
    worst: 'lowest' | 'highest';
    value(state: S, character: Character): number;
    ceiling(sheet: Sheet): number | undefined;
  };
  /** A cast's figures in the JSON log and in CSV. */
  log: {
    schema: z.ZodObject;
    cells(figures: object, alterations: Applied[]): Record<string, CsvValue>;
  };
}
