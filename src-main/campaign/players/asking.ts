/** What a magic system asks of a player who declares a spell on a phone. It is given only the players' state. */
import type { Input } from '#shared/contract';
import { roughDistance } from '#shared/format/distance';
import { joined } from '#shared/format/text';
import type { Ref, System } from '#shared/model/basics';
import type { DiceInput, Target } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';
import { readDuration } from '#shared/quantities';
import { QUESTION_KEYS, type Choice, type Question } from '#shared/views/phone';
import type { State } from '../systems';
import type { Moment } from '../table/moment';
import { mapFeet, propsAtHand, resolveTarget } from '../table/scenes/places';
import { activeCharacters, isHere, type Character } from '../table/state';
import { effectsOn, harmOn } from './stage';
import type { PlayersState } from './moment';

export type Option = Ref & Partial<Pick<Choice, 'note' | 'meaning' | 'most'>>;

/**
 * A choice that was tapped, or a text that was typed. `amount` is set if a Source is to give less than it
 * could.
 */
export type Answer = Target & { amount?: number };

/** A question whose options still have their ids. `wishes.ts` makes from it the `Question` that a phone gets. */
export type SystemQuestion = Pick<Question, 'key' | 'label' | 'kind'> & {
  isLarge?: boolean;
  isOccasion?: boolean;
  options: Option[];
  usualId?: string;
  /** Set if an answer can be typed: the field's placeholder, and how its text is read. */
  typed?: { hint: string; read(text: string): Answer };
};

/** What was chosen, by the key of each question. */
export type Answers = Partial<Record<string, Answer[]>>;

/** A command's name and input. This fails to compile if a system has no `cast.` command in the contract. */
export type CastCommand = { [S in System]: [`cast.${S}`, Input<`cast.${S}`>] }[System];

export interface Asking {
  name: string;
  /** The CSS class that colours the meter at the top of the phone. */
  tone: string;
  /** Whether a player may delay a spell by typing conditions. */
  takesConditions: boolean;
  questions(state: PlayersState, caster: Character): SystemQuestion[];
  /** The spell that the answers describe, without its occasion: its targets, distance and Sources. */
  draft(state: PlayersState, caster: Character, answers: Answers): SpellDraft;
  /** Adds the occasion to that spell, or to one from the caster's book. */
  onOccasion(draft: SpellDraft, answers: Answers): SpellDraft;
  /** The reverse of `draft`: for each question, the ids of the options that would give this spell. */
  answerIds(state: PlayersState, draft: SpellDraft): Record<string, string[]>;
  /** Fills the gaps in an unfinished spell so that it has a price. `lacks` are the questions that could raise it. */
  priceable(
    now: Moment<State>,
    draft: SpellDraft,
  ): { draft: SpellDraft; lacks: Pick<Question, 'key' | 'label'>[] };
  /** How many dice the player rolls. */
  dice(now: Moment<State>, draft: SpellDraft): number;
  command(draft: SpellDraft, dice: DiceInput): CastCommand;
}

export const feetText = ({ units }: PlayersState, feet: number | null): string =>
  feet === null ? '' : roughDistance(feet, units);

/** How a character or a token is doing: whether fallen, its Harm, and the spells on it. */
export const conditionOf = (state: PlayersState, id: string): string =>
  joined([state.fallen.has(id) && 'Fallen', harmOn(state, id), ...effectsOn(state, id)], ', ');

/** Everyone in the scene but the caster: tokens first, then characters. */
export const othersHere = (state: PlayersState, caster: Character): Ref[] => [
  ...propsAtHand(state).filter(({ role }) => role === 'token'),
  ...activeCharacters(state).filter((each) => each.id !== caster.id && isHere(state, each)),
];

/** The options are the others in the scene, then the caster, then things such as Sources. */
export function targetQuestion(state: PlayersState, caster: Character): SystemQuestion {
  const things = propsAtHand(state).filter(({ role }) => role !== 'token');
  const options = [...othersHere(state, caster), caster, ...things].map(({ id, name }) => ({
    id,
    name,
    note: id === caster.id ? 'you' : feetText(state, mapFeet(state, caster.id, id)),
    meaning: conditionOf(state, id),
  }));
  // A typed name is looked up in the players' state, as the Director may know the same thing by another name.
  const read = (name: string): Answer => resolveTarget(state, { id: null, name });
  return {
    key: QUESTION_KEYS.targets,
    isOccasion: true,
    label: 'At',
    kind: 'many',
    options,
    typed: { hint: 'or a place or an object', read },
  };
}

/** The id of a time's option is its number of seconds, so a typed time gets the same. */
export const TYPED_TIME: SystemQuestion['typed'] = {
  hint: 'or another, such as 3 rounds',
  read: (name) => ({ id: String(readDuration(name)), name }),
};

export const idsOf = (things: { id: string | null }[] = []): string[] => things.flatMap(({ id }) => id ?? []);
