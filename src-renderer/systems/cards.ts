/** What the players' page needs of each magic system. It is apart from index.ts, which brings the Director's screens. */
import type { System } from '#shared/model/basics';
import { card as normality } from './normality/sheet/card';
import type { SystemCard } from './system';
import { card as wellspring } from './wellspring/sheet/card';

export const CARDS: Record<System, SystemCard> = { wellspring, normality };
