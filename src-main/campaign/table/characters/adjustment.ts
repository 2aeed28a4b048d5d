import type { z } from 'zod';
import { capital } from '#shared/format/text';
import { Count, Label, Ref, Total } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { ON_A_SHEET, type Behaviour } from '../fact';
import type { Adjustable } from '../magic-system';
import { characterOf, type Character, type TableState } from '../state';

export const adjustmentShape = { character: Ref, from: Total, to: Count, reason: Label };

interface Adjustment<F extends string> extends z.output<z.ZodObject<typeof adjustmentShape>> {
  figure: F;
}

function within<S>({ label, most }: Adjustable<S>, character: Character, value: number): number {
  const limit = most?.(character) ?? Infinity;
  return value > limit ? refuse(`${capital(label)} can be at most ${limit} for ${character.name}.`) : value;
}

export const adjustmentBehaviour = <S extends TableState, F extends string, A extends Adjustment<F>>(
  figures: Record<F, Adjustable<S>>,
): Behaviour<S, A> => ({
  ...ON_A_SHEET,
  replay(state, adjusted) {
    const character = characterOf(state, adjusted.character);
    const { get, most } = figures[adjusted.figure];
    const from = get(state, character);
    const to = Math.min(adjusted.to, most?.(character) ?? Infinity);
    return from === adjusted.from && to === adjusted.to ? adjusted : { ...adjusted, from, to };
  },
  fold(state, { character: which, figure, to }, { id }) {
    const character = characterOf(state, which);
    figures[figure].set(state, character, within(figures[figure], character, to), id);
  },
  describe: ({ character, figure, from, to, reason }) => ({
    subject: character.name,
    text: `had ${figures[figure].label} changed from ${from} to ${to}`,
    aside: reason,
  }),
});
