/** What a magic system asks of a player who declares a spell. It is given only the players' own table. */
import type { Input } from '#shared/contract';
import { roughDistance } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { DiceInput } from '#shared/model/spell';
import type { Draft } from '#shared/model/systems';
import type { Question } from '#shared/views/phone';
import type { State } from '../systems';
import type { Moment } from '../table/moment';
import { mapFeet, propsAtHand } from '../table/scenes/places';
import { activeCharacters, isHere, type Character } from '../table/state';

export type Option = Ref & { note?: string };

/** A question as the main process has it, by ids. */
export type Asked = Pick<Question, 'key' | 'label' | 'kind'> & {
  isLarge?: boolean;
  isOccasion?: boolean;
  options: Option[];
  usualId?: string;
};

/** What was chosen, by the key of each question. */
export type Answers = Partial<Record<string, Ref[]>>;

export type CastCommand = { [N in 'cast.wellspring' | 'cast.normality']: [N, Input<N>] }[
  'cast.wellspring' | 'cast.normality'];

export interface Asking {
  name: string;
  takesConditions: boolean;
  questions(now: Moment<State>, caster: Character): Asked[];
  draft(now: Moment<State>, caster: Character, answers: Answers): Draft;
  /** A spell from their book, on the occasion that they have tapped. */
  onOccasion(draft: Draft, answers: Answers): Draft;
  /** The ids that a spell on record would answer with. */
  answerIds(declared: Declaration): Record<string, (string | null)[]>;
  /** The spell with whatever the Director has yet to supply, so that it has a price, and a word on what that is. */
  priceable(now: Moment<State>, draft: Draft): { draft: Draft; note: string };
  /** How many dice the player rolls. */
  dice(now: Moment<State>, draft: Draft): number;
  command(draft: Draft, dice: DiceInput): CastCommand;
}

export const feetText = ({ state }: Moment, feet: number | null): string =>
  feet === null ? '' : roughDistance(feet, state.units);

/** Everyone and everything here, with the caster last. */
export function targetQuestion(now: Moment<State>, caster: Character): Asked {
  const { state } = now;
  const figures = [
    ...propsAtHand(state).filter(({ role }) => role === 'token'),
    ...activeCharacters(state).filter((each) => each.id !== caster.id && isHere(state, each)),
  ];
  const options = figures.map(({ id, name }) => ({
    id,
    name,
    note: feetText(now, mapFeet(state, caster.id, id)),
  }));
  return {
    key: 'targets',
    isOccasion: true,
    label: 'At',
    kind: 'many',
    options: [...options, { id: caster.id, name: caster.name }],
  };
}

export const idsOf = (things: { id: string | null }[] = []): string[] => things.flatMap(({ id }) => id ?? []);
