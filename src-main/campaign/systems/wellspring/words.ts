import type { Rules } from '#shared/model/systems';
import { Category, type StartingWords } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { WordRoll } from '#shared/views/wellspring';
import { reroll, rerollable, rollStartingWords } from '../../../rules/wellspring/starting-words';
import { fillWords, wordById } from '../../../rules/wellspring/words';
import type { Queries } from '../../table/handlers';
import { characterOf } from '../../table/state';
import { casterOf, type WellspringState } from './state';

const wordRoll = (rules: Rules, words: StartingWords): WordRoll => ({
  words,
  rerollable: rerollable(rules, words).map(({ id }) => id),
});

export const wordQueries = {
  'words.fill': ({ text, omitted }, { state, die }) => fillWords(state.rules, text, omitted, die),
  'words.tried'({ characterId }, { state }) {
    const caster = characterOf(state, characterId);
    const known = (caster.wellspring?.words ?? []).flatMap(({ id }) => wordById(state.rules, id) ?? []);
    const kinds = new Map(known.map(({ id, category }) => [id, category]));
    const spells = [...casterOf(state, caster).timesCast.keys()].map((key) => key.split(' '));
    return spells.filter((ids) => ids.map((id) => kinds.get(id)).join() === Category.options.join()).length;
  },
  'words.starting'({ tradeId }, { state: { rules }, die }) {
    const trade = rules.trades.find(({ id }) => id === tradeId) ?? refuse('Choose a Trade first.');
    return wordRoll(rules, rollStartingWords(rules, trade, die));
  },
  'words.reroll': ({ words, wordId, picked }, { state: { rules }, die }) =>
    wordRoll(rules, reroll(rules, words, wordId, picked, die)),
} satisfies Partial<Queries<WellspringState>>;
