/** The two comments round Grimoire's block. They hold all that an update needs, so a note can be copied or synced alone. */
import { hash } from 'node:crypto';
import type { Chronicle } from '../../campaign/chronicle/chronicle';

export interface Subject {
  /** The id of the campaign's first entry, which a copy or a recovered file shares. */
  campaignId: string;
  audience: Chronicle['audience'];
  key: string;
}

export interface Mark extends Subject {
  /** A digest of what the subject was called. While that holds, a file name that someone chose stays. */
  title: string;
  /** Grimoire's keys in the front matter. */
  keys: string[];
  /** Of the block and those keys' values, as they were written. Empty in a note from 0.2.0. */
  digest: string;
}

export interface Block {
  mark: Mark;
  /** What lies between the marks. */
  text: string;
  /** Its place in the note's body, marks included. */
  start: number;
  end: number;
}

export const BEGIN = '<!-- grimoire:begin';
export const END = '<!-- grimoire:end -->';

/** A formatter may wrap a long comment. */
const BLOCK =
  /<!--\s*grimoire:begin\s+(\S+)\s+(director|players)\s+(\S+)\s([^<>]*)-->(.*?)<!--\s*grimoire:end\s*-->/gs;

/** Spacing is left out, as editors change it unasked. */
export const digestOf = (text: string): string =>
  hash('sha256', text.replace(/\s+/g, ' ').trim()).slice(0, 12);

export function blocksIn(body: string): Block[] {
  return Array.from(body.matchAll(BLOCK), (match) => {
    const [whole, campaignId = '', audience, key = '', rest = '', text = ''] = match;
    const fields = new URLSearchParams(rest.replace(/\s+/g, '&'));
    const mark: Mark = {
      campaignId,
      audience: audience === 'players' ? 'players' : 'director',
      key,
      title: fields.get('title') ?? '',
      keys: fields.get('keys')?.match(/[^,]+/g) ?? [],
      digest: fields.get('digest') ?? '',
    };
    return { mark, text, start: match.index, end: match.index + whole.length };
  });
}

export function writeBlock({ campaignId, audience, key, title, keys, digest }: Mark, text: string): string {
  const fields = `title=${title} keys=${keys.join(',')} digest=${digest}`;
  return `${BEGIN} ${campaignId} ${audience} ${key} ${fields} -->${text}${END}`;
}
