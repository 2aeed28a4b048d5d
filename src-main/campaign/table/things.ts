/** The things on a table: characters, scenes, props and spells. */
import { z } from 'zod';
import { Id, listOf, type Point, type Ref } from '#shared/model/basics';
import type { HarmMark } from '#shared/model/harm';
import type { Look } from '#shared/model/look';
import type { MapImage, Scale, TokenStance } from '#shared/model/map';
import type { ConditionRule, Holder, OnTargets, SpellHarm, Target } from '#shared/model/spell';
import type { Sheet } from '#shared/model/systems';
import type { Marker } from '#shared/views/map';

export type Fall = Readonly<{
  entryId: string;
  sceneId: string;
  /** All the Harm that they had then. */
  harm: number;
  bodyId: string | null;
}>;

/**
 * One filled slot of a Harm track. `cause` is the id of the entry that dealt it. `worth` is the Harm that it
 * stands for, which is less than its level if a full row pushed it up.
 */
export type Mark = Readonly<HarmMark & { id: string; cause: string; note: string; worth: number }>;

export interface Character extends Sheet, Look {
  id: string;
  retired: boolean;
  /** It is replaced and never changed, as the players' record shares it. */
  harm: Mark[];
  /** How many marks they ever took, which numbers the next. */
  marksTaken: number;
  /** Below 0 they have spent more than they were awarded. */
  xp: number;
}

export interface Scene extends Ref {
  image: MapImage | null;
  scale: Scale;
  /** Where each character and prop stands. */
  places: Map<string, Point>;
  /** Typed distances, by prop and then by character. */
  distances: Map<string, Map<string, number>>;
  /** The non-player characters who are here, though perhaps not on the map. */
  roster: Set<string>;
  notes: string;
  fight: Fight | null;
}

export const Fight = z.strictObject({
  round: z.int().min(1),
  order: listOf(Id),
  actedIds: listOf(Id),
  turnId: Id.nullable(),
  /** Those whose turn was interrupted, earliest first. */
  interruptedIds: listOf(Id),
});
export type Fight = z.infer<typeof Fight>;

/** Something in a scene that is no character: a token, or a system's own, which has more fields than these. */
export interface Prop extends Ref {
  role: Exclude<Marker['kind'], 'character'>;
  sceneId: string;
  carrierId: string | null;
  /** The prop that it was copied from with its scene. */
  copyOf?: string;
  stance?: TokenStance;
  /** A token's Harm by the entry that dealt it, and how much it can take. */
  harm?: readonly { cause: string; amount: number }[];
  limit?: number | null;
  notes?: string;
  /** A token that leaves no warm body, such as a skeleton. */
  cold?: boolean;
  /** For a body: whose it is. Renaming the body clears this. */
  bodyOf?: string;
  /** The one who left it here, by falling or by dropping it. */
  leftBy?: string;
}

export type SpellStatus = 'waiting' | 'active' | 'failed' | 'spent' | 'dispelled' | 'cancelled';

export interface SpellBasics {
  name: string;
  maker: Ref;
  effect: string;
  /** 0 is over at once, `null` is permanent. */
  seconds: number | null;
  targets: Target[];
  onTargets: OnTargets;
}

export type Spell = Readonly<SpellBasics> &
  Readonly<{
    id: string;
    status: SpellStatus;
    /** When its duration started, if it has. A delayed spell's starts when it fires. */
    began: number | null;
    until: number | null;
    /** For one that was cast in a fight: its last round, and whose turn in that round ends it. */
    lastRound?: { sceneId: string; round: number; turnId: string };
    delay: { holder: Holder; conditionIds: string[] } | null;
    primed: boolean;
    /** Set while the Director has yet to say whether it fires, with whoever was moved. */
    offer?: { by: Target };
    dispelTries: { characterId: string; day: number }[];
    history: { clock: number; text: string }[];
  }>;

/** `spellId` is the spell that it was made for. Others may share it. */
export type Condition = Readonly<Ref & { rule: ConditionRule; ticked: boolean; spellId: string }>;

/** `sceneId` is where it was entered. One that was copied with its scene reads as the spell `originalId` does. */
export type Prepared = Readonly<{
  makerId: string;
  things: number;
  sceneId: string;
  originalId?: string;
  harm?: SpellHarm;
}>;

/** A figure as one entry left it, and the point before that. `place` is the entry's among the live ones. */
export type TrailPoint = Readonly<{
  place: number;
  clock: number;
  value: number;
  ceiling: number;
  earlier: TrailPoint | undefined;
}>;
