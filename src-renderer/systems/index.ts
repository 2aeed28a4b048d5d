/** The one way from a shared screen to a magic system, but for its part of a card, which is in cards.ts. */
import type { System } from '#shared/model/basics';
import type { Table } from '../client/table';
import { normality } from './normality';
import type { Magic, SystemScreens } from './system';
import { wellspring } from './wellspring';

export const SYSTEMS: { [S in System]: SystemScreens<S> } = { wellspring, normality };

export const NO_MAGIC: Magic = { wellspring: null, normality: null };

export const systemActions = { ...wellspring.actions, ...normality.actions };

export const ALL_SYSTEMS = Object.values(SYSTEMS);

/** What a new campaign starts with. */
export const USUAL_SYSTEM: System = wellspring.id;

export const systemsInUse = (table: Table): typeof ALL_SYSTEMS =>
  ALL_SYSTEMS.filter(({ id }) => table.uses(id));

/** The one whose defaults come first in a campaign. */
export const leadingSystem = (table: Table): System => systemsInUse(table)[0]?.id ?? USUAL_SYSTEM;
