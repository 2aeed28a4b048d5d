/** The links that the Director typed in the campaign's notes. */
import { escaped } from '../markdown';

const LIVE = /(\[\[[^[\]<>\r\n]+\]\]|(?<=^|\s)#[\p{L}_][\p{L}\p{N}_/-]*)/u;
const LINK = /\[\[([^[\]|#\n]+)(#[^[\]|\n]*)?(\|[^[\]\n]*)?\]\]/g;

/** The Director's own links and tags stay live. A `!` before a link would embed the note. */
export const withLinks = (text: string): string =>
  text
    .split(LIVE)
    .map((part, index) => (index % 2 ? part : escaped(part).replace(/!$/, '\\!')))
    .join('');

/** Points each link at the file that `fileOf` gives for it, if any. It still reads as it was typed. */
export const relinked = (text: string, fileOf: (target: string) => string | undefined): string =>
  text.replace(LINK, (link, target: string, heading = '', label = `|${target}`) => {
    const file = fileOf(target.trim());
    return file === undefined ? link : `[[${file}${heading}${label}]]`;
  });
