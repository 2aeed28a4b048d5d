import { ref, type Ref } from '#shared/model/basics';
import { Category, type StartingWords, type WellspringRules } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { Die } from '../numbers';
import { rollWord, wordById, wordsLeft, type Word } from './words';

/** A Trade's given Words, and the rest rolled without duplicates. */
export function rollStartingWords(
  rules: WellspringRules,
  trade: WellspringRules['trades'][number],
  die: Die,
): StartingWords {
  const given = trade.given.flatMap(({ id }) => wordById(rules, id) ?? []).map(ref);
  const rolled: Ref[] = [];
  for (const category of Category.options) {
    const count = Math.min(wordsLeft(rules, category, given).length, trade[`${category}s`]);
    for (let done = 0; done < count; done++)
      rolled.push(rollWord(rules, category, [...given, ...rolled], die));
  }
  return { given, rolled, rerolled: [] };
}

/** There is one free reroll in each category, of a Word that was rolled. */
export const rerollable = (rules: WellspringRules, { rolled, rerolled }: StartingWords): Word[] =>
  rolled
    .flatMap(({ id }) => wordById(rules, id) ?? [])
    .filter(({ category }) => !rerolled.includes(category));

/** `picked` are Words that the Director has added by hand, which the roll must not repeat either. */
export function reroll(
  rules: WellspringRules,
  words: StartingWords,
  wordId: string,
  picked: Ref[],
  die: Die,
): StartingWords {
  const { given, rolled, rerolled } = words;
  const { category } =
    rerollable(rules, words).find(({ id }) => id === wordId) ?? refuse('That Word has no free reroll.');
  const next = rollWord(rules, category, [...given, ...rolled, ...picked], die);
  return {
    given,
    rolled: rolled.map((word) => (word.id === wordId ? next : word)),
    rerolled: [...rerolled, category],
  };
}
