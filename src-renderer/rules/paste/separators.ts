/** A point or a comma before three digits may mark thousands or decimals. The Director is asked, unless the rest says. */
import { z } from 'zod';

const Meaning = z.enum(['thousands', 'decimals']);
export const Separators = z.object({ '.': Meaning.optional(), ',': Meaning.optional() });
export type Separators = z.infer<typeof Separators>;

type Separator = keyof Separators;

export interface Question {
  line: number;
  figure: string;
  separator: Separator;
  asThousands: string;
  asDecimals: string;
}

const TWO_WAYS = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![\d.,])/g;
const IN_METRES = /\d ?([ck]?m|met(re|er)s?)\b/i;

const separatorOf = (text: string): Separator => (text === '.' ? '.' : ',');

/**
 * Rewrites each doubtful figure as the Director answered: 1.200 becomes 1200, or 1.2000, which can only be a
 * decimal.
 */
export const settled = (text: string, answers: Separators): string =>
  text.replace(TWO_WAYS, (figure, whole: string, separator: string, part: string) => {
    const meaning = answers[separatorOf(separator)];
    if (!meaning) return figure;
    return meaning === 'thousands' ? `${whole}${part}` : `${whole}.${part}0`;
  });

/** The first of some cells of figures that can be read two ways. `isMetric` says whether a bare distance is in metres. */
export function questionAbout(
  figures: { line: number; text: string }[],
  answers: Separators,
  isMetric: boolean,
): Question | null {
  const others = figures.map(({ text }) => text.replace(TWO_WAYS, '')).join(' ');
  const hasDecimalComma = /\d,(\d{1,2}|\d{4,})(?![\d,])|\b0,\d/.test(others);
  const hasDecimalPoint = /\d\.(\d{1,2}|\d{4,})(?![\d.])|\b0\.\d/.test(others);

  for (const { line, text } of figures) {
    for (const [figure, whole, mark = '', part] of text.matchAll(TWO_WAYS)) {
      const separator = separatorOf(mark);
      const isInMetres = IN_METRES.test(text) || (isMetric && text === figure);
      const isPlain = !hasDecimalComma && (separator === '.' ? hasDecimalPoint : !isInMetres);
      if (answers[separator] || isPlain) continue;
      const asDecimals = String(Number(`${whole}.${part}`));
      return { line, figure, separator, asThousands: `${whole}${part}`, asDecimals };
    }
  }
  return null;
}
