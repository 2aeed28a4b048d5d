import { refuse } from '#shared/result';
import { completions, fillWords, rollWord, startingWords } from '../../rules/wellspring/words';
import type { Queries } from '../handlers';
import { characterOf } from '../state';

export const wordQueries = {
  'words.complete': ({ casterId, before, prefix }, { state }) =>
    completions(state.rules, characterOf(state, casterId).wellspring?.words ?? [], before, prefix),
  'words.fill': ({ text }, { state, die }) => fillWords(state.rules, text, die),
  'words.starting': ({ trade }, { state: { rules }, die }) =>
    startingWords(
      rules,
      rules.trades.find(({ name }) => name === trade) ?? refuse('Choose a Trade first.'),
      die,
    ),
  'words.reroll': ({ category, held }, { state, die }) => rollWord(state.rules, category, held, die),
} satisfies Partial<Queries>;
