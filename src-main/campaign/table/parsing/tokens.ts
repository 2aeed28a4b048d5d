/** A line, or a name, cut into words. */
import { deburr } from 'es-toolkit/string';
import { comparable } from '#shared/format/text';
import { inDigits } from '#shared/quantities';

export interface Token {
  /** A `signed` number has a plus or a minus. An `unclosed` quotation runs to the end of the line. */
  kind: 'word' | 'number' | 'signed' | 'quote' | 'unclosed';
  /** As it was typed. For a quotation, what is between its marks. */
  text: string;
  /** As it is compared. A quotation has none. */
  key: string;
  from: number;
  to: number;
  /** Whether a comma, a full stop or the like comes before it. */
  isAfterPause: boolean;
}

const TOKEN = new RegExp(
  [
    /["“”„«](?<quoted>(?:\\["“”»\\]|[^"“”»])*)(?<closed>["“”»])?/u,
    // Apostrophes are quotation marks only around whole words.
    /(?<!\S)['‘](?<singleQuoted>\p{L}.*?)['’](?![\p{L}\p{N}])/u,
    // A hyphen after a word is no minus.
    /(?<signed>(?:\+ ?|(?<![\p{L}\p{N}])[-−–])\d+)/u,
    // Such as 20, 1,5 or 5'6".
    /(?<!\S)\.\d+|\p{Nd}+(?:[.,]\p{Nd}+)*(?:['′’](?: ?\d+["″”]|\d*)(?!\p{L}))?/u,
    /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/u,
    /[-=]>|[&@\p{S}]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const PAUSE = /[,;.:!?()[\]…—–/\n，、。；]| - /;

const SYMBOLS = new Map([
  ['&', 'and'],
  ['+', 'and'],
  ['@', 'at'],
  ['->', 'at'],
  ['=>', 'at'],
  ['→', 'at'],
]);

/** Without case, accents or apostrophes, and with "two" as 2. */
function keyOf(text: string): string {
  const plain = deburr(comparable(text.normalize('NFKC')));
  return SYMBOLS.get(plain) ?? inDigits(plain.replace(/'(?=\p{L})/gu, ''));
}

function contentOf({ 0: text, groups = {} }: RegExpExecArray): Pick<Token, 'kind' | 'text' | 'key'> {
  const { quoted, closed, singleQuoted, signed } = groups;
  if (quoted !== undefined)
    return { kind: closed ? 'quote' : 'unclosed', text: quoted.replace(/\\(["“”»\\])/g, '$1'), key: '' };
  if (singleQuoted) return { kind: 'quote', text: singleQuoted, key: '' };
  if (signed) return { kind: 'signed', text, key: text.replace(/[−–]/, '-').replace(' ', '') };
  const key = keyOf(text);
  return { kind: /^\.?\d/.test(key) ? 'number' : 'word', text, key };
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const gap = text.slice(tokens.at(-1)?.to, match.index);
    const to = match.index + match[0].length;
    tokens.push({ ...contentOf(match), from: match.index, to, isAfterPause: PAUSE.test(gap) });
  }
  return tokens;
}

export const isQuotation = (token?: Token): boolean => token?.kind === 'quote' || token?.kind === 'unclosed';

/** Text in a form that is read back exactly, whatever it says. */
export const quoted = (text: string): string => `“${text.replace(/["“”»\\]/g, '\\$&')}”`;

/** Several ways to say one thing, each as the keys of its words. */
export type Keywords = string[][];

/** From a list with commas, such as "at, aimed at". */
export const keywords = (list: string): Keywords =>
  list.split(',').map((each) => tokensOf(each).map(({ key }) => key));

export const keySet = (list: string): Set<string> => new Set(keywords(list).flat());
