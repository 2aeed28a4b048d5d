/** What a fact gives a recap to tell. It is kept in parts, so that repeats can be folded into one line. */
import type { Ref } from '#shared/model/basics';
import type { Outcome, Target } from '#shared/model/spell';

/** How much a line matters. A recap leads with the heaviest, and a chat drops the lightest first. */
export const WEIGHT = { routine: 1, notable: 2, harm: 3, major: 4, climax: 5 } as const;

/** What the players read in place of a name that they do not know. */
export const UNSEEN = 'something unseen';

/** Below 0 it was healed. */
export interface HarmTold {
  target: Target;
  amount: number;
}

export interface CastStory {
  kind: 'cast';
  caster: Ref;
  verb: 'cast' | 'laid' | 'dispelled';
  /** For countermagic, the spell that it met. Any other has no id here. */
  spell: Target;
  /** The spell has no name but its Effect, which is a sentence and so needs quotation marks. */
  goesByEffect: boolean;
  /** The recap fills in the page of the caster's book that it is on, if that was given a name. */
  page?: Ref;
  targets: Target[];
  outcome: Outcome;
  harm: HarmTold[];
  /** The rest is unset where the caster's figures are secret. */
  effect?: string;
  desperate?: boolean;
  voided?: boolean;
  /** What it cost its caster or brought about, a sentence each. */
  aftermath?: string[];
}

export type Story =
  | CastStory
  | { kind: 'opposed'; sides: CastStory[] }
  | { kind: 'harm'; harm: HarmTold[]; reason: string; by?: Ref }
  | { kind: 'fall' | 'rise'; who: Ref }
  | { kind: 'award'; who: Ref; xp: number }
  | { kind: 'firing'; spell: Ref; at: number }
  /** The recap fills in the Effect. */
  | { kind: 'recording'; spell: Ref; effect?: string; by: Target; what: string; harm: HarmTold[] }
  | { kind: 'time'; seconds: number; sleepers: Ref[] }
  | { kind: 'arrival'; scene: Ref }
  | { kind: 'fightStart' }
  /** The recap fills in who was down by then. */
  | { kind: 'fightEnd'; rounds: number; fallen: Ref[] }
  /** The Director's own words. */
  | { kind: 'note'; text: string }
  /** `about` are those whom it names. */
  | { kind: 'plain'; text: string; weight: number; about: Ref[] };

export const plainStory = (text: string, weight: number, about: Ref[]): Story => ({
  kind: 'plain',
  text,
  weight,
  about,
});

/** One cast, or several that opposed each other. */
export const storyOfSides = (sides: CastStory[]): Story =>
  sides.length === 1 && sides[0] ? sides[0] : { kind: 'opposed', sides };
