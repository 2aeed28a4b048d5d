import type { System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { CharacterView, TableView } from '#shared/views/table';

export type DraftOf<S extends System> = Extract<Draft, { system: S }>;

/** What the cast panel's state needs to know of a magic system. */
export interface Drafting<S extends System> {
  id: S;
  drafting: {
    /** Whether it is this character's own magic. */
    practises(caster: CharacterView): boolean;
    /** Whether it has anything that they could cast now, even if it is not their own. */
    offers(caster: CharacterView, view: TableView): boolean;
    blank(caster: CharacterView, view: TableView): DraftOf<S>;
    /** Drops what is gone from the campaign, and so can no longer be unticked on the panel. */
    prune(draft: DraftOf<S>, view: TableView): void;
    /** What stays on the panel after a cast. */
    habit?(draft: DraftOf<S>): Partial<DraftOf<S>>;
    /** Follows a change of the campaign that only the view before it can tell. */
    follow?(draft: DraftOf<S>, before: TableView, view: TableView): void;
    /** Follows a target being picked on the map. */
    onAim?(draft: DraftOf<S>): void;
    /** Follows the spell being made a delayed one. */
    onDelay?(draft: DraftOf<S>): void;
  };
}

/** For `prune`: the same list when nothing is dropped, so that an assignment of it is no change. */
export const keeping = <T>(items: T[], test: (item: T) => boolean): T[] =>
  items.every(test) ? items : items.filter(test);
