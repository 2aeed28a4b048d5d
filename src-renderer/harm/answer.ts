/** The Director's answer to a question of Harm. It holds only what they changed, so the rest follows the question. */
import type { HarmKind } from '#shared/model/basics';
import type { HarmChosen } from '#shared/model/harm';
import type { SpellHarm, Target } from '#shared/model/spell';
import type { HarmQuestion, HarmRow } from '#shared/views/result';

export type HarmSort = HarmKind | 'healing';

export const sortOf = ({ amount, kind }: SpellHarm): HarmSort => (amount < 0 ? 'healing' : kind);

/** Healing is kept as Harm below 0. */
export const harmOf = (amount: number, sort: HarmSort): SpellHarm =>
  sort === 'healing' ? { amount: 0 - amount, kind: 'physical' } : { amount, kind: sort };

export interface HarmAnswer {
  sort?: HarmSort;
  /** The amount for each target that the spell was aimed at. */
  each?: number;
  /** Bystanders inside the spell's area take that amount too. */
  isForAll?: boolean;
  /** `amounts` and `falls` are keyed by `keyOf` the target. */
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

/** The sort and the amount that a row has unless it is given its own. */
export const sharedByRows = (
  { likely }: HarmQuestion,
  answer: HarmAnswer,
): { sort: HarmSort; each: number } => ({
  sort: answer.sort ?? (likely ? sortOf(likely) : 'physical'),
  each: answer.each ?? Math.abs(likely?.amount ?? 0),
});

/** One for each row, as the main process takes it. */
export function chosenHarm(question: HarmQuestion, answer: HarmAnswer): HarmChosen[] {
  const { sort, each } = sharedByRows(question, answer);
  return rowsOf(question, answer).map(({ target, isAimedAt }) => {
    const amount = answer.amounts[keyOf(target)] ?? (isAimedAt ? each : 0);
    return { target, ...harmOf(amount, sort), falls: answer.falls[keyOf(target)] ?? null };
  });
}
