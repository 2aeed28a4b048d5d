import { z } from 'zod';
import { dayOf, list, moment } from '#shared/format';
import { Id, Name, Ref, Seconds } from '#shared/model/basics';
import { fact } from '../fact';
import { characterOf, need, type State } from '../state';

const traits = { kind: 'character', system: 'normality' } as const;
const character = Ref;

function setWord(state: State, character: Ref, word: Ref, status: 'known' | 'forgotten'): void {
  const { magicWords } = characterOf(state, character);
  magicWords.set(word.id, { ...need(magicWords, word, 'Magic Word'), status, readyAt: null });
}

export const magicianFacts = [
  fact(
    'focus.consecrated',
    { character, name: Name },
    {
      ...traits,
      fold: (state, { character, name }, { id }) =>
        void characterOf(state, character).foci.set(id, { id, name, carried: true }),
      tell: ({ character, name }) => ({
        subject: character.name,
        text: `consecrated ${name}`,
        aside: 'Ongoing Normality +1',
      }),
    },
  ),
  fact(
    'focus.carried',
    { character, focus: Ref, carried: z.boolean() },
    {
      ...traits,
      fold(state, { character, focus, carried }) {
        need(characterOf(state, character).foci, focus, 'focus').carried = carried;
      },
      tell: ({ character, focus, carried }) => ({
        subject: character.name,
        text: carried ? `took up ${focus.name} again` : `left ${focus.name} behind`,
      }),
    },
  ),
  fact(
    'focus.cleansed',
    { character, focus: Ref, passed: z.boolean() },
    {
      ...traits,
      fold(state, { character, focus, passed }) {
        const magician = characterOf(state, character);
        need(magician.foci, focus, 'focus');
        magician.cleansedOn = dayOf(state.clock);
        if (passed) magician.foci.delete(focus.id);
      },
      tell: ({ character, focus, passed }) => ({
        subject: character.name,
        text: `${passed ? 'cleansed' : 'failed to cleanse'} ${focus.name}`,
        aside: passed ? 'SAN roll passed · Ongoing Normality −1' : 'SAN roll failed',
      }),
    },
  ),
  fact(
    'word.learned',
    { character, word: Ref, supernal: z.array(Name).length(2), readyAt: Seconds.nullable() },
    {
      ...traits,
      fold(state, { character, word, supernal, readyAt }) {
        const status = readyAt === null ? 'known' : 'studying';
        characterOf(state, character).magicWords.set(word.id, { ...word, supernal, readyAt, status });
      },
      tell: ({ character, word, supernal, readyAt }) => ({
        subject: character.name,
        text:
          readyAt === null
            ? `learned the Word ${word.name} by epiphany`
            : `began to study the Word ${word.name}, until ${moment(readyAt)}`,
        aside: `supernal foci ${list(supernal)}`,
      }),
    },
  ),
  fact(
    'word.forgotten',
    { character, word: Ref },
    {
      ...traits,
      fold: (state, { character, word }) => setWord(state, character, word, 'forgotten'),
      tell: ({ character, word }) => ({ subject: character.name, text: `forgot the Word ${word.name}` }),
    },
  ),
  fact(
    'san.rolled',
    { character, rollId: Id, forgotten: Ref.nullable() },
    {
      ...traits,
      fold(state, { character, rollId, forgotten }) {
        state.sanRolls.delete(need(state.sanRolls, rollId, 'SAN roll').id);
        if (forgotten) setWord(state, character, forgotten, 'forgotten');
      },
      tell: ({ character, forgotten }) => ({
        subject: character.name,
        text: forgotten
          ? `failed a SAN roll and forgot the Word ${forgotten.name}`
          : 'passed a SAN roll and kept every Word',
      }),
    },
  ),
];

export const magicianEvents = [
  fact(
    'word.studied',
    { character, word: Ref, at: Seconds },
    {
      ...traits,
      fold: (state, { character, word }) => setWord(state, character, word, 'known'),
      tell: ({ character, word, at }) => ({
        subject: character.name,
        text: `mastered the Word ${word.name} on ${moment(at)}`,
      }),
    },
  ),
];
