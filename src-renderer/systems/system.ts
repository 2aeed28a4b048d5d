/** What the shared screens need of a magic system. A part that a system has no use for is `null`. */
import type { Component } from 'svelte';
import type { System } from '#shared/model/basics';
import type { Kind } from '#shared/model/ledger';
import type { Outcome } from '#shared/model/spell';
import type { AdjustableFigure, Rules, Sheet, Start } from '#shared/model/systems';
import type { Marker } from '#shared/views/map';
import type { Card, CharacterView, TableView } from '#shared/views/table';
import type { Casting } from '../cast/model/casting.svelte';
import type { CastSystem } from '../cast/model/system';
import type { Handlers } from '../client/actions';
import type { Table } from '../client/table';
import type { Board } from '../map/board.svelte';
import type { MenuItem } from '../ui/Menu.svelte';

export type SheetOf<S extends System> = NonNullable<Sheet[S]>;
/** Each system's part of a character's sheet. */
export type Magic = { [S in System]: SheetOf<S> | null };

/** A system's parts of a character's page: under the name, beside that, above the Harm, beside the Harm, and below it. */
export type PagePart = 'Traits' | 'Buttons' | 'Vitals' | 'Test' | 'Lore';

export interface SheetFieldsProps<S extends System> {
  sheet: SheetOf<S>;
  /** For a character who did not have this magic before. */
  fresh: boolean;
}

/** A system's part of a character's card. The players see it too, so it may use neither the table nor the store. */
export interface SystemCard {
  Figures: Component<{ card: Card; brief?: boolean }>;
  ailments(card: Card): string[];
}

export interface SystemScreens<S extends System> extends CastSystem<S> {
  /** A few words for the setup dialog. */
  blurb: string;
  /** What a new campaign should know of its Stand-in tables. */
  standIns: string | null;
  /** The class that gives its figures their colour. */
  tone: string;
  /** Handlers of the actions that need this system. */
  actions: Handlers<{ table: Table; casting: Casting; board: Board }>;

  character: {
    /** What one who has this magic is called. */
    title: string;
    SheetFields: Component<SheetFieldsProps<S>, object, 'sheet'>;
    /** What a copy of this character starts with. */
    startOf(character: CharacterView): Start[S];
    page: Record<PagePart, Component<{ character: CharacterView }> | null>;
    /** The growth that the character is due, in words for the dialog that ends a session. */
    growthDue(character: CharacterView): string | null;
    blankSheet(rules: Rules): SheetOf<S>;
    /** Why a new character cannot be added with this sheet. */
    problem(sheet: SheetOf<S>): string | null;
    /** The figures that can be changed by hand. One whose `now` is no number is left out. */
    figures(
      character: CharacterView,
    ): [figure: AdjustableFigure, label: string, now: number | null | undefined][];
    quickActions(character: CharacterView): MenuItem[];
    /** What a full sleep would give back. */
    restores: ((character: CharacterView) => string | null) | null;
  };

  ledger: {
    /** The kinds of entry that only this system makes. */
    kinds: Kind[];
    outcomes: Outcome[];
  };

  /** The system's own things in a scene, such as Sources. */
  scene: {
    List: Component;
    MarkerButtons: Component<{ marker: Marker }>;
    owns(marker: Marker): boolean;
  } | null;

  /** Questions that the system leaves for the Director to answer, such as a SAN roll. */
  due: {
    list(view: TableView): { id: string; text: string }[];
    Dialog: Component<{ id: string; onclose: () => void }>;
  } | null;
}
