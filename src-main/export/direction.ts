/** Sets right-to-left words apart, so that they do not reorder the figures and words around them. */
import type { Piece } from './addresses';

const LEFT_MARK = '\u200e';
export const OPEN_LEFT = '\u2066';
export const OPEN_RIGHT = '\u2067';
export const CLOSE = '\u2069';

/** While the runs are found, each of these stands for a whole link or address. Unicode reserves them for such use. */
const LEFT_WHOLE = '\ufdd0';
const RIGHT_WHOLE = '\ufdd1';
const WHOLE = /([\ufdd0\ufdd1])/;

/** The blocks that Unicode gives to right-to-left scripts, and the right-to-left mark. */
const RIGHT = String.raw`\u0590-\u08ff\u200f\ufb1d-\ufdcf\ufdd1\ufdf0-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
/** A typed override that is left open would turn the rest of the line round. */
const CONTROL = String.raw`\u202a-\u202e\u2066-\u2069\ufdd0\ufdd1`;

const CONTROLS = new RegExp(`[${CONTROL}]`, 'gu');
const HAS_RIGHT = new RegExp(`[${RIGHT}${CONTROL}]`, 'u');
const HAS_LEFT = new RegExp(`(?![${RIGHT}])[\\p{L}${LEFT_WHOLE}]`, 'u');

/** A pattern for right-to-left letters, with nothing between them but what `gap` matches. */
const runOf = (gap: string): string => `[${RIGHT}](?:(?:(?![${RIGHT}])${gap})*[${RIGHT}])*\\p{M}*`;

/** A stretch ends at a word in another script, at a line's end, and at what Grimoire puts between its figures. */
const STRETCH = new RegExp(`(${runOf(`[^\\p{L}${LEFT_WHOLE}·→|\\r\\n]`)})([)”]?)`, 'gu');
const NAME = new RegExp(runOf(String.raw`[ \d\p{M}\u200c\u200d'’"-]`), 'gu');

const WORDS_IN_A_CLAUSE = 4;

const isolated = (run: string): string => `${OPEN_RIGHT}${run}${CLOSE}`;
/** How many more brackets and quotes a text opens than it closes. */
const unclosed = (text: string): number => text.split(/[(“]/).length - text.split(/[)”]/).length;

/**
 * An export is given finished sentences, so the words alone must tell a list of names, which keeps its order,
 * from someone's own sentence, which reads from the right across its commas.
 * `isAlone` says that the text has no left-to-right word.
 */
function isSentence(stretch: string, isAlone: boolean): boolean {
  const hasListedFigure = /\d\)?[,;] /.test(stretch);
  const hasClause = stretch.match(NAME)?.some((run) => run.split(' ').length >= WORDS_IN_A_CLAUSE) ?? false;
  return unclosed(stretch) === 0 && (hasClause || (isAlone && !hasListedFigure));
}

function isolateRuns(text: string): string {
  const isAlone = !HAS_LEFT.test(text);
  return text.replace(STRETCH, (found, run: string) => {
    const stretch = unclosed(run) > 0 ? found : run;
    const marked = isSentence(stretch, isAlone) ? isolated(stretch) : stretch.replace(NAME, isolated);
    return marked + found.slice(stretch.length);
  });
}

function standIn({ kind, text }: Piece): string {
  if (kind === 'text') return text.replace(CONTROLS, '');
  return kind === 'link' && HAS_RIGHT.test(text) ? RIGHT_WHOLE : LEFT_WHOLE;
}

const textPiece = (text: string): Piece => ({ kind: 'text', text });

/** Puts Unicode's isolates in the text, and never inside a link or an address. */
export function isolate(pieces: Piece[]): Piece[] {
  if (!pieces.some(({ text }) => HAS_RIGHT.test(text))) return pieces;
  const wholes = pieces.filter(({ kind }) => kind !== 'text');
  const parts = isolateRuns(pieces.map(standIn).join('')).split(WHOLE);
  return parts.flatMap((part) => {
    const whole = WHOLE.test(part) ? wholes.shift() : undefined;
    if (!whole) return textPiece(part);
    const isMixed = whole.kind === 'address' && HAS_RIGHT.test(whole.text);
    return isMixed ? [textPiece(OPEN_LEFT), whole, textPiece(CLOSE)] : whole;
  });
}

/** GitHub, Obsidian and chats turn a whole line round if its first letter is right-to-left, isolated or not. */
export function leftToRight(text: string): string {
  const first = text.indexOf(OPEN_RIGHT);
  if (first < 0 || HAS_LEFT.test(text.slice(0, first))) return text;
  return `${text.slice(0, first)}${LEFT_MARK}${text.slice(first)}`;
}
