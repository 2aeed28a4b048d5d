import { comparable } from '#shared/format';

export interface Token {
  kind: 'word' | 'comma' | 'quote';
  text: string;
  /** As it is compared. */
  key: string;
  from: number;
  to: number;
}

/** A comma between digits belongs to its number, and a quotation mark inside a word is inches. */
const TOKEN = /(?<quote>["“„][^"“”]*["“”]?)|(?<comma>[,;，、])|(?:[^\s,;，、]|(?<=\d),(?=\d))+/g;

export function tokensOf(text: string, start = 0): Token[] {
  return [...text.slice(start).matchAll(TOKEN)].map(({ 0: found, index, groups }) => ({
    kind: groups?.quote ? 'quote' : groups?.comma ? 'comma' : 'word',
    text: found,
    key: comparable(found),
    from: start + index,
    to: start + index + found.length,
  }));
}
