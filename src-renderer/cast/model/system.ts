/** What the cast panel needs of a magic system. */
import type { Component, Snippet } from 'svelte';
import type { System } from '#shared/model/basics';
import type { Alteration, ChosenAlteration } from '#shared/model/spell';
import type { CorrectionDraft, DraftOf, Rules, SpellDraft } from '#shared/model/systems';
import type { Result } from '#shared/result';
import type { CastResult, Quote } from '#shared/views/systems';
import type { CharacterView, SpellView, TableView } from '#shared/views/table';
import type { Table } from '../../client/table';
import type { MenuItem } from '../../ui/Menu.svelte';
import type { Spell } from './spell.svelte';
import type { TableDice } from './table-dice.svelte';

export type QuoteOf<S extends System> = Extract<Quote, { system: S }>;
export type CorrectionDraftOf<S extends System> = Extract<CorrectionDraft, { system: S }>;
export type ResultOf<S extends System> = Extract<CastResult, { system: S }>;

/** What an Alteration may add or take off, each with its label. The first is the usual one. */
export type AlterationUnits = [Unit, ...Unit[]];
type Unit = [unit: Alteration['unit'], label: string];

/** A field that is under More until it is asked for, or has something in it. */
export type Extra = [label: string, isSet: boolean];

export interface CastFieldsProps<S extends System> {
  spell: Spell<DraftOf<S>>;
  caster: CharacterView;
  quote: QuoteOf<S> | null;
  /** The spell is being written in a caster's book, so fields of one occasion, such as the target, are left out. */
  isPage?: boolean;
}

/** As much of the panel as a system's menu items use. */
export interface Panel {
  readonly caster: CharacterView | null;
  put(spell: Spell): void;
}

export interface CastSystem<S extends System> {
  id: S;
  name: string;

  drafting: {
    /** Whether it is this character's own magic. */
    practises(caster: CharacterView): boolean;
    /** Whether it has anything that they could cast now, even if it is not their own. */
    offers(caster: CharacterView, view: TableView): boolean;
    blank(caster: CharacterView, view: TableView): DraftOf<S>;
    /** Drops what is gone from the campaign, and so can no longer be unticked on the panel. */
    prune?(draft: DraftOf<S>, view: TableView): void;
    /** Updates the draft after a change that shows only by comparing two views, such as a renamed Word. */
    follow?(draft: DraftOf<S>, before: TableView, view: TableView): void;
    /** Called when the spell's targets change. */
    onAim?(draft: DraftOf<S>): void;
    /** Called when the spell is made a delayed one. */
    onDelay?(draft: DraftOf<S>): void;
  };

  cast: {
    /** The fields at the top of the panel, which name the spell: its Words, or its Effect. */
    Opening: Component<CastFieldsProps<S>>;
    Fields: Component<CastFieldsProps<S>>;
    extras(draft: DraftOf<S>, view: TableView): Extra[];
    /** Whether this spell could be laid on conditions. */
    isDelayable(draft: DraftOf<S>, caster: CharacterView): boolean;
    /** The cost, the odds and the worst case, which stay in view. */
    Odds: Component<{ quote: QuoteOf<S> }>;
    /** A line to show in the empty field. */
    example: string;
    /** A hint that stands in for the odds until enough of the spell has been declared. */
    nextStep(draft: DraftOf<S>, untouched: boolean): string | null;
    /** A step that the cast button takes first, such as rolling missing Words, or `null` if the spell is complete. */
    completion(draft: DraftOf<S>, quote: QuoteOf<S>): { label: string; run(): Promise<unknown> } | null;
    /** Its children are the button that casts. */
    Dice: Component<{ dice: TableDice; children: Snippet }>;
    /** Ends “Type only how many …”, as in “sixes”. */
    counted: string;
    /** The Director's rulings on one side of a cast that is being corrected. */
    Ruling: Component<
      { corrected: CorrectionDraftOf<S>; index: number; result: ResultOf<S> | null },
      object,
      'corrected'
    >;
    /** The side that a correction adds to a cast, if this system's spells can be opposed. */
    newSide: ((draft: DraftOf<S>) => CorrectionDraftOf<S>['sides'][number]) | null;
    /** The system's part of a result: what a cast took, and what it left. */
    Upshot: Component<{ castId: string; figures: ResultOf<S> }>;
    send(draft: DraftOf<S>, dice: TableDice, seal: string): Promise<Result<unknown>>;
    /** What to call a spell that has no name or effect written. */
    fallbackName(draft: DraftOf<S>): string;
    /** The system's items under More, which show beside a spell of any system. */
    alternatives(view: TableView, panel: Panel, draft: SpellDraft): MenuItem[];
    /** The system's items in the menu of a waiting spell of any system. */
    spellActions(spell: SpellView, panel: Panel): MenuItem[];
  };

  alterations: {
    units: AlterationUnits;
    presets(rules: Rules): ChosenAlteration[];
    /** The Words that a standing Alteration may apply to. */
    words(table: Table): string[];
  };
}

export type CastSystems = { [S in System]: CastSystem<S> };

/** For `prune`: the same list when nothing is dropped, so that an assignment of it is no change. */
export const keeping = <T>(items: T[], test: (item: T) => boolean): T[] =>
  items.every(test) ? items : items.filter(test);
