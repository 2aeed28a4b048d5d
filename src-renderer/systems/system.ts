/** What the shared screens need of a magic system. A part that a system has no use for is `null`. */
import type { Component, Snippet } from 'svelte';
import type { Ref, System } from '#shared/model/basics';
import type { Kind } from '#shared/model/ledger';
import type { Outcome } from '#shared/model/spell';
import type { Figure, CorrectionDraft, Rules, Sheet, Start } from '#shared/model/systems';
import type { Result } from '#shared/result';
import type { Marker } from '#shared/views/map';
import type { CastResult, Quote } from '#shared/views/systems';
import type { Card, CharacterView, LastCast, SpellView, TableView } from '#shared/views/table';
import type { Casting } from '../cast/model/casting.svelte';
import type { Drafting, DraftOf } from '../cast/model/drafting';
import type { TableDice } from '../cast/model/table-dice.svelte';
import type { Handlers } from '../client/actions';
import type { Table } from '../client/table';
import type { AlterationUnits } from '../cast/fields/units';
import type { Board } from '../map/board.svelte';
import type { MenuItem } from '../ui/Menu.svelte';

export type QuoteOf<S extends System> = Extract<Quote, { system: S }>;
export type LastCastOf<S extends System> = Extract<LastCast, { system: S }>;
export type CorrectionDraftOf<S extends System> = Extract<CorrectionDraft, { system: S }>;
export type ResultOf<S extends System> = Extract<CastResult, { system: S }>;
export type SheetOf<S extends System> = NonNullable<Sheet[S]>;
/** Each system's part of a character's sheet. */
export type Magic = { [S in System]: SheetOf<S> | null };

export interface CastFieldsProps<S extends System> {
  draft: DraftOf<S>;
  caster: CharacterView;
  quote: QuoteOf<S> | null;
  /** What any system offers in place of this spell. */
  alternatives: MenuItem[];
  /** It is one of several sides of a cast that is being corrected. */
  opposed?: boolean;
}

export interface SheetFieldsProps<S extends System> {
  sheet: SheetOf<S>;
  /** For a character who did not have this magic before. */
  fresh: boolean;
  /** What a new character has already. It is `null` in an edit. */
  start: Start | null;
}

/** A system's part of a character's card. The players see it too, so it may use neither the table nor the store. */
export interface SystemCard {
  Figures: Component<{ card: Card; brief?: boolean }>;
  ailments(card: Card): string[];
}

export interface SystemScreens<S extends System> extends Drafting<S> {
  name: string;
  /** A few words for the setup dialog. */
  blurb: string;
  /** What a new campaign should know of its Stand-in tables. */
  standIns: string | null;
  /** The class that gives its figures their colour. */
  tone: string;
  /** Handlers of the actions that need this system. */
  actions: Handlers<{ table: Table; casting: Casting; board: Board }>;

  cast: {
    Fields: Component<CastFieldsProps<S>, object, 'draft'>;
    /** The cost, the odds and the worst case, which stay in view. */
    Odds: Component<{ quote: QuoteOf<S> }>;
    /** A line to show in the empty field. */
    example: string;
    /** What to do first, until the spell has enough for those to be shown. */
    nextStep(draft: DraftOf<S>, untouched: boolean): string | null;
    /** Rolls onto the panel what must be seen before the dice. It says so, or is `null` if nothing is wanted. */
    completion(draft: DraftOf<S>, quote: QuoteOf<S>): { label: string; run(): Promise<unknown> } | null;
    /** Its children are the button that casts. */
    Dice: Component<{ dice: TableDice; children: Snippet }>;
    /** The Director's word on one side of a cast that is being corrected. */
    Ruling: Component<
      { corrected: CorrectionDraftOf<S>; index: number; result: ResultOf<S> | null },
      object,
      'corrected'
    >;
    /** The side that a correction adds to a cast, if this system's spells can be opposed. */
    newSide: ((draft: DraftOf<S>) => CorrectionDraftOf<S>['sides'][number]) | null;
    /** What came of the last cast, and what it still asks for. */
    Upshot: Component<{ cast: LastCastOf<S> }>;
    send(draft: DraftOf<S>, dice: TableDice, seal: string): Promise<Result<unknown>>;
    /** What to call a spell that has no name or effect written. */
    fallbackName(draft: DraftOf<S>): string;
    alternatives(view: TableView, casting: Casting): MenuItem[];
    /** What it can do to a waiting spell of any system. */
    spellActions(spell: SpellView, casting: Casting): MenuItem[];
  };

  character: {
    /** What one who has this magic is called. */
    title: string;
    SheetFields: Component<SheetFieldsProps<S>, object, 'sheet' | 'start'>;
    /** What a copy of this character starts with. */
    startOf(character: CharacterView): Start[S];
    SheetCards: Component<{ character: CharacterView }>;
    blankSheet(rules: Rules): SheetOf<S>;
    /** Why a new character cannot be added with this sheet. */
    problem(sheet: SheetOf<S>): string | null;
    /** Those that the character has a number for can be adjusted. */
    figures(character: CharacterView): [figure: Figure, label: string, now: number | null | undefined][];
    /** Quick actions that go above all others. */
    remedies(character: CharacterView): MenuItem[];
    quickActions(character: CharacterView): MenuItem[];
    /** What a full sleep would give back. */
    restores: ((character: CharacterView) => string | null) | null;
  };

  alterations: {
    units: AlterationUnits;
    /** The Words that a standing Alteration may apply to. */
    words(table: Table): string[];
  };

  ledger: {
    /** The kinds of entry that only this system makes. */
    kinds: Kind[];
    outcomes: Outcome[];
  };

  /** Things of its own in a scene. */
  scene: {
    List: Component;
    MarkerButtons: Component<{ marker: Marker }>;
    owns(marker: Marker): boolean;
    /** What it can make of a character or a token. */
    figureActions(figure: Ref): MenuItem[];
  } | null;

  /** What it leaves waiting for the Director's word. */
  due: {
    list(view: TableView): { id: string; text: string }[];
    Dialog: Component<{ id: string; onclose: () => void }>;
  } | null;
}
