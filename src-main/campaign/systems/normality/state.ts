import { z } from 'zod';
import { LIMITS } from '#shared/limits';
import { Id, Total, type Ref } from '#shared/model/basics';
import type { NormalitySheet } from '#shared/model/normality';
import { refuse } from '#shared/result';
import type { Focus, MagicWord, OngoingNormality, SanRoll } from '#shared/views/normality';
import { ongoingNormality } from '../../../rules/normality/clash';
import { factFor } from '../../table/fact';
import { characterOf, type Character, type TableState } from '../../table/state';

/** `cause` is the id of the entry that left it. */
export const Lingering = z.strictObject({ amount: Total, cause: Id.nullable() });
export type Lingering = z.infer<typeof Lingering>;

/** Normality's part of a character, beyond their sheet. Anyone may have some linger, from countermagic. */
export interface Magician {
  foci: Map<string, Focus>;
  magicWords: Map<string, MagicWord>;
  lingering: Lingering;
  /** The cast that put each belief on their sheet, where one did. */
  beliefCauses: ReadonlyMap<string, string>;
  cleansedOn: number | null;
}

export interface NormalityState extends TableState {
  magicians: Map<string, Magician>;
  sanRolls: Map<string, SanRoll>;
}

export const normalityFact = factFor<NormalityState>();

export const magicianOf = (state: NormalityState, { id }: Ref): Readonly<Magician> =>
  state.magicians.get(id) ?? {
    foci: new Map(),
    magicWords: new Map(),
    lingering: { amount: 0, cause: null },
    beliefCauses: new Map(),
    cleansedOn: null,
  };

/** The same, for a fold to change. */
export function changeMagician(state: NormalityState, character: Ref): Magician {
  const magician = magicianOf(state, characterOf(state, character));
  state.magicians.set(character.id, magician);
  return magician;
}

export function noteBelief(magician: Magician, belief: string, cause: string): void {
  magician.beliefCauses = new Map(magician.beliefCauses).set(belief, cause);
}

/** A magician as the players' record keeps them. */
export interface MagicianSight extends Pick<Magician, 'beliefCauses'> {
  foci: Focus[];
  magicWords: MagicWord[];
  lingering: number;
}

export function magicianSight(state: NormalityState, character: Ref): Partial<MagicianSight> {
  const magician = state.magicians.get(character.id);
  if (!magician) return {};
  const { foci, magicWords, lingering, beliefCauses } = magician;
  return {
    foci: [...foci.values()],
    magicWords: [...magicWords.values()],
    lingering: lingering.amount,
    beliefCauses,
  };
}

export const normalityOf = ({ normality, name }: Character): NormalitySheet =>
  normality ?? refuse(`${name} is not a magician.`);

/** Whether a belief that is cast with joins the caster's sheet. */
export const isNewBelief = ({ normality }: Character, belief: string): boolean =>
  !!belief && !!normality && !normality.beliefs.includes(belief) && normality.beliefs.length < LIMITS.list;

export function ongoingOf(state: NormalityState, character: Character): OngoingNormality {
  const { foci, lingering } = magicianOf(state, character);
  return ongoingNormality(foci.size, lingering.amount, character.normality?.san ?? null);
}
