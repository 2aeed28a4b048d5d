/** The links that the Director typed in the campaign's notes. */
import { splitAddresses, type Piece } from '../addresses';
import { OPEN_RIGHT } from '../direction';
import { inline } from '../markdown';

const LIVE = /(\[\[[^[\]<>\r\n]+\]\]|(?<=^|\s)#[\p{L}_][\p{L}\p{N}_/-]*)/u;
const LINK = /\[\[([^[\]|#\n]+)(#[^[\]|\n]*)?(\|[^[\]\n]*)?\]\]/g;

/** The Director's own links and tags stay live. */
export function withLinks(text: string): string {
  const pieces = text
    .split(LIVE)
    .flatMap((part, index): Piece[] => (index % 2 ? [{ kind: 'link', text: part }] : splitAddresses(part)));
  // A tag counts only after a space.
  return inline(pieces).replaceAll(`${OPEN_RIGHT}#`, `${OPEN_RIGHT} #`);
}

export const linkTo = (file: string): string => inline([{ kind: 'link', text: `[[${file}]]` }]);

/** Points each link at the file that `fileOf` gives for it, if any. It still reads as it was typed. */
export const relinked = (text: string, fileOf: (target: string) => string | undefined): string =>
  text.replace(LINK, (link, target: string, heading = '', label = `|${target}`) => {
    const file = fileOf(target.trim());
    return file === undefined ? link : `[[${file}${heading}${label}]]`;
  });
