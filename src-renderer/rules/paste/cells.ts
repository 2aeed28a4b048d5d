/** Turns one pasted cell from the way that it is printed into the way that the rules take it. */
import { memoize } from 'es-toolkit';
import { comparable } from '#shared/format/text';
import { readDistance, readDuration } from '#shared/quantities';
import { attempt } from '#shared/result';
import type { Field } from '#shared/views/rules';

/** How spreadsheets write a tick box. */
const TICKS: [RegExp, string][] = [
  [/^(true|y|1|x|✓|✔|☑)$/, 'Yes'],
  [/^(false|n|0|☐|)$/, 'No'],
];

const NOTHING = /^([-–—]|n\/a)$/i;
export const BARE_FIGURE = /^[\p{Nd}., ]+$/u;

export const holdsFigures = ({ holds }: Field): boolean => ['count', 'distance', 'time'].includes(holds);

/** The choice that a cell means. Any other text is kept, so that the rules can quote it when they refuse it. */
function choiceOf(cell: string, choices: string[]): string {
  const typed = comparable(cell);
  const tick = TICKS.find(([signs]) => signs.test(typed))?.[1];
  // The game says "Lesser Harm" where the table says "Lesser".
  const bare = typed.replace(/ harm$/, '');
  return choices.find((choice) => choice === tick || comparable(choice) === bare) ?? cell;
}

/** "Up to 30 ft", "30 ft or less" and "6–30 ft" all end at 30 ft. "Under 30 ft" does not, and is left as it is. */
const upperBound = (cell: string): string =>
  cell
    .replace(/^(up ?to|within|at most|max(imum|\.)?|≤|<=) ?/i, '')
    .replace(/ or (less|fewer|under|closer|shorter)$/i, '')
    .replace(/^\d[\d.,]* ?[a-z.'’]* ?([-–—]| to ) ?(?=\d)/i, '');

/** A pasted cell as the text for a field. `unit` is the one in the column's heading, if it has one. */
export function textOf(pasted: string, field: Field, unit?: string): string {
  const cell = NOTHING.test(pasted) ? '' : pasted;
  if (field.choices) return choiceOf(cell, field.choices);
  if (!holdsFigures(field)) return cell;
  if (field.holds === 'count') return cell.replace(/(?<=\d) ?(thaums?|dice|die)$/i, '').replace(/^–/, '−');
  const bound = upperBound(cell.normalize('NFC'));
  return unit && BARE_FIGURE.test(bound.normalize('NFKC')) ? `${bound} ${unit}` : bound;
}

const isTime = memoize((text: string) => attempt(() => readDuration(text)).ok);
const isDistance = memoize((text: string) => attempt(() => readDistance(text, 'ft')).ok);

/** Whether some words have the shape of a field's cells. The rules judge what they say. */
export function fits(words: string, field: Field): boolean {
  if (NOTHING.test(words)) return true;
  const text = textOf(words, field);
  if (field.choices) return field.choices.includes(text);
  if (field.holds === 'word') return /^\p{L}\S*$/u.test(text);
  if (!holdsFigures(field)) return !/(^| )[+−–-]?\d/.test(text);
  if (field.holds === 'count') return /^[+−-]?\d([\d.,]*\d)?$/.test(text);
  // Only the shape counts here, and a long table has few shapes.
  const shape = text.replace(/\d*[¼½¾]|\d+([.,/]\d+| \d{3}(?!\d))*/g, '1');
  // In a table, the 3 of "10 ft 3" is the next cell, and not inches.
  if (shape.endsWith(' 1')) return false;
  return shape === '1' || (field.holds === 'time' ? isTime(shape) : isDistance(shape));
}
