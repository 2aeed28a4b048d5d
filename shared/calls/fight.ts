/** The calls about fights, Harm and falls. */
import { Amount, HarmKind, Id, Label, listOf } from '../model/basics';
import { HarmChosen, HarmEntered } from '../model/harm';
import type { HarmOutlook, Nearby } from '../views/result';
import { flag, gives, nothing, of } from './schema';

export const fightCommands = {
  /** To characters and tokens alike. Below 0 it heals. */
  'harm.deal': of({ ids: listOf(Id).min(1), amount: Amount, kind: HarmKind, reason: Label }),
  /** Harm or healing by someone's own hand. */
  'harm.strike': of({ byId: Id, dealt: listOf(HarmChosen).min(1), reason: Label, endsTurn: flag }),
  /** `body` is whether they leave one that is still warm. */
  'marker.fall': of({ markerId: Id, body: flag.default(true) }),
  'marker.rise': of({ markerId: Id }),
  'fight.start': nothing,
  'fight.next': nothing,
  /** Everyone in the fight, in their order. */
  'fight.order': of({ ids: listOf(Id) }),
  /** Someone who has acted gets a second turn only with `again`. */
  'fight.turn': of({ id: Id, again: flag.default(false) }),
  'fight.end': nothing,
};

export const fightQueries = {
  /** What this Harm would do to each, if it were dealt now. */
  'harm.foresee': gives<HarmOutlook[]>()(of({ dealt: listOf(HarmEntered) })),
  /** Everyone else in the scene, nearest first. */
  'harm.nearby': gives<Nearby[]>()(of({ id: Id })),
};
