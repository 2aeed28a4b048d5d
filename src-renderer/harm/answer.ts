/** The Director's answer to a question of Harm. It holds only what they changed, so the rest follows the question. */
import type { HarmKind } from '#shared/model/basics';
import type { HarmChosen } from '#shared/model/harm';
import type { SpellHarm, Target } from '#shared/model/spell';
import type { HarmQuestion, HarmRow } from '#shared/views/result';

export type Sort = HarmKind | 'healing';

export const sortOf = ({ amount, kind }: SpellHarm): Sort => (amount < 0 ? 'healing' : kind);

/** Healing is kept as Harm below 0. */
export const harmOf = (amount: number, sort: Sort): SpellHarm =>
  sort === 'healing' ? { amount: 0 - amount, kind: 'physical' } : { amount, kind: sort };

export interface HarmAnswer {
  sort?: Sort;
  /** For all at whom it is aimed. */
  each?: number;
  /** It goes to those beside them too. */
  isForAll?: boolean;
  /** These two are by `keyOf` a target. */
  amounts: Record<string, number>;
  falls: Record<string, boolean>;
  /** Those whom the question did not list. */
  added: Target[];
}

export const noAnswer = (): HarmAnswer => ({ amounts: {}, falls: {}, added: [] });

export const keyOf = ({ id, name }: Target): string => (id === null ? `named ${name}` : `id ${id}`);

export function rowsOf({ rows }: HarmQuestion, { added, isForAll }: HarmAnswer): HarmRow[] {
  const unlisted = added.filter(({ id }) => !rows.some(({ target }) => target.id === id));
  const listed = isForAll ? rows.map(({ target }) => ({ target, isAimedAt: true })) : rows;
  return [...listed, ...unlisted.map((target) => ({ target, isAimedAt: false }))];
}

/** What holds for all the rows. */
export const inGeneral = ({ likely }: HarmQuestion, answer: HarmAnswer): { sort: Sort; each: number } => ({
  sort: answer.sort ?? (likely ? sortOf(likely) : 'physical'),
  each: answer.each ?? Math.abs(likely?.amount ?? 0),
});

/** One for each row, as the main process takes it. */
export function chosenHarm(question: HarmQuestion, answer: HarmAnswer): HarmChosen[] {
  const { sort, each } = inGeneral(question, answer);
  return rowsOf(question, answer).map(({ target, isAimedAt }) => {
    const amount = answer.amounts[keyOf(target)] ?? (isAimedAt ? each : 0);
    return { target, ...harmOf(amount, sort), falls: answer.falls[keyOf(target)] ?? null };
  });
}
