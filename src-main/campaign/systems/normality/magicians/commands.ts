import { comparable } from '#shared/format/text';
import { dayOf } from '#shared/format/time';
import { ref, type Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { FactsOf } from '../../../table/fact';
import type { Commands } from '../../../table/handlers';
import { characterOf, need, needSystem } from '../../../table/state';
import { magicianOf, normalityOf, type Magician, type NormalityState } from '../state';
import type { magicianFacts } from './facts';

function magician(state: NormalityState, id: string): Ref & Readonly<Magician> {
  needSystem(state, 'normality');
  const character = characterOf(state, id);
  normalityOf(character);
  return { ...ref(character), ...magicianOf(state, character) };
}

export function checkSupernal(supernal: string[]): void {
  if (new Set(supernal.map(comparable)).size < 2) refuse('The two supernal foci must differ.');
}

export const magicianCommands = {
  'focus.consecrate': ({ characterId, name }, { state, id }) => ({
    type: 'focus.consecrated',
    character: ref(magician(state, characterId)),
    focus: { id, name },
  }),

  'focus.carry'({ characterId, focusId, carried }, { state }) {
    const character = magician(state, characterId);
    return {
      type: 'focus.carried',
      character: ref(character),
      focus: ref(need(character.foci, focusId, 'focus')),
      carried,
    };
  },

  'focus.cleanse'({ characterId, focusId, passed }, { state }) {
    const character = magician(state, characterId);
    // Ruling: one try per caster per day of the game clock, pass or fail.
    if (character.cleansedOn === dayOf(state.clock))
      refuse(`${character.name} has already tried a cleansing today.`);
    return {
      type: 'focus.cleansed',
      character: ref(character),
      focus: ref(need(character.foci, focusId, 'focus')),
      passed,
    };
  },

  'word.learn'({ characterId, name, supernal, definition, by }, { state, id }) {
    const character = magician(state, characterId);
    const earlier = [...character.magicWords.values()].find(
      (word) => comparable(word.name) === comparable(name),
    );
    if (earlier?.status === 'known') refuse(`${character.name} knows ${earlier.name} already.`);
    if (earlier?.status === 'studying' && by === 'study')
      refuse(`${character.name} is studying ${earlier.name} already.`);
    checkSupernal(supernal);
    const readyAt = by === 'study' ? state.clock + state.rules.normality.study : null;
    return {
      type: 'word.learned',
      character: ref(character),
      word: { id: earlier?.id ?? id, name },
      supernal,
      definition,
      readyAt,
      ...(by === 'already' && { already: true }),
    };
  },

  'word.forget'({ characterId, wordId }, { state }) {
    const character = magician(state, characterId);
    return {
      type: 'word.forgotten',
      character: ref(character),
      word: ref(need(character.magicWords, wordId, 'Magic Word')),
    };
  },

  'focus.revise'({ characterId, focusId, name }, { state }) {
    const character = magician(state, characterId);
    return {
      type: 'focus.revised',
      character: ref(character),
      focus: ref(need(character.foci, focusId, 'focus')),
      name,
    };
  },

  'word.revise'({ characterId, wordId, to }, { state }) {
    const character = magician(state, characterId);
    const others = [...character.magicWords.values()].filter(({ id }) => id !== wordId);
    if (to) checkSupernal(to.supernal);
    if (to && others.some(({ name }) => comparable(name) === comparable(to.name)))
      refuse(`${character.name} has a Word called ${to.name} already.`);
    return {
      type: 'word.revised',
      character: ref(character),
      word: ref(need(character.magicWords, wordId, 'Magic Word')),
      to,
    };
  },

  'san.resolve'({ rollId, forgottenId }, { state }) {
    const { character, words } = need(state.sanRolls, rollId, 'SAN roll');
    const forgotten =
      forgottenId === null
        ? null
        : (words.find(({ id }) => id === forgottenId) ?? refuse('That Word was not used in the spell.'));
    return { type: 'san.rolled', character, rollId, forgotten };
  },
} satisfies Partial<Commands<FactsOf<typeof magicianFacts>, NormalityState>>;
