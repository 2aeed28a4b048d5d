/** Finds the web addresses in what people typed. */
import LinkifyIt from 'linkify-it';

/** A `link` is one of Obsidian's own, or a tag. */
export interface Piece {
  kind: 'text' | 'address' | 'link';
  text: string;
}

const linkify = new LinkifyIt();

/** The length of the address that `text` starts with, or 0. */
function addressLength(text: string): number {
  // linkify-it takes no underscore in a host's name, though browsers do.
  const readable = text.replace(/^https?:\/\/[\w.-]+/i, (start) => start.replace(/_(?=[a-z\d])/gi, 'x'));
  return linkify.matchAtStart(readable)?.lastIndex ?? 0;
}

/** Each start is tried here, as linkify-it's own search wants a space before it, which Chinese does not have. */
export function splitAddresses(text: string): Piece[] {
  if (!text.includes('://')) return [{ kind: 'text', text }];
  const pieces: Piece[] = [];
  let read = 0;
  for (const { index } of text.matchAll(/(?<![a-z])https?:\/\//gi)) {
    const length = index < read ? 0 : addressLength(text.slice(index));
    if (length === 0) continue;
    pieces.push({ kind: 'text', text: text.slice(read, index) });
    read = index + length;
    pieces.push({ kind: 'address', text: text.slice(index, read) });
  }
  return [...pieces, { kind: 'text', text: text.slice(read) }];
}

/** Markdown and chats read no markup between angle brackets, so nothing in them needs a backslash. */
export const autolink = (address: string): string => `<${address.replace(/[<>]/g, encodeURIComponent)}>`;
