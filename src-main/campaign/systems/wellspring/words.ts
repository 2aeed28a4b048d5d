import type { Rules } from '#shared/model/systems';
import type { StartingWords } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { WordRoll } from '#shared/views/wellspring';
import { reroll, rerollable, rollStartingWords } from '../../../rules/wellspring/starting-words';
import { fillWords } from '../../../rules/wellspring/words';
import type { Queries } from '../../table/handlers';

const wordRoll = (rules: Rules, words: StartingWords): WordRoll => ({
  words,
  rerollable: rerollable(rules, words).map(({ id }) => id),
});

export const wordQueries = {
  'words.fill': ({ text, omitted }, { state, die }) => fillWords(state.rules, text, omitted, die),
  'words.starting'({ tradeId }, { state: { rules }, die }) {
    const trade = rules.trades.find(({ id }) => id === tradeId) ?? refuse('Choose a Trade first.');
    return wordRoll(rules, rollStartingWords(rules, trade, die));
  },
  'words.reroll': ({ words, wordId, picked }, { state: { rules }, die }) =>
    wordRoll(rules, reroll(rules, words, wordId, picked, die)),
} satisfies Partial<Queries>;
