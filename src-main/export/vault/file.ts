/** A note as a file: front matter, Grimoire's marked part, and whatever the Director has written round it. */
import { diffArrays } from 'diff';
import type { Log } from '../log';
import { frontMatter, hasOwnProperties } from './front-matter';
import { digestOf, type Properties } from './record';

export interface Mark {
  /** The id of the campaign's first entry, which a copy or a recovered file shares. */
  campaignId: string;
  audience: Log['audience'];
  key: string;
}

export interface NoteFile extends Mark {
  head: string;
  before: string;
  own: string[];
  after: string;
}

const PARTS =
  /^(?:---\n(?:(.*?)\n)?---\n)?(.*?)<!-- grimoire:begin (\S+) (director|players) (\S+) -->(.*?)<!-- grimoire:end -->\n?(.*)/ms;

/** `null` for a file that is not one of Grimoire's notes. */
export function readNote(text: string): NoteFile | null {
  if (!text.includes('<!-- grimoire:begin ')) return null;
  const [, head = '', before = '', campaignId, audience, key = '', own = '', after = ''] =
    new RegExp(PARTS, 'msy').exec(text.replaceAll('\r\n', '\n')) ?? [];
  return campaignId
    ? {
        campaignId,
        audience: audience === 'players' ? audience : 'director',
        key,
        head,
        before,
        own: own.split('\n'),
        after,
      }
    : null;
}

/** What the Director has added to a note. `added` is what they typed inside Grimoire's part. */
export interface Additions extends Pick<NoteFile, 'head' | 'before' | 'after'> {
  added: string;
  /** The properties in `head` that Grimoire wrote. */
  written: Properties;
}

/** What was typed after one of these lines of Grimoire's, or else the whole line. */
function typedOnto(line: string, written: Set<string>, digest: (line: string) => string): string {
  const ends = [...line.matchAll(/\s/g)].map(({ index }) => index);
  return line.slice(ends.findLast((end) => written.has(digest(line.slice(0, end)))) ?? 0);
}

/** The passages of `own` that are not among the lines `written`, as they were typed. `unedited` undoes what an editor did to a line. */
export function addedTo(own: string[], written: string[], unedited: (line: string) => string): string {
  const digest = (line: string): string => digestOf(unedited(line));
  const filled = [...own.keys()].filter((at) => own[at]?.trim());
  const changes = diffArrays(
    written,
    filled.map((at) => digest(own[at] ?? '')),
  );
  const missing = new Set(changes.flatMap(({ removed, value }) => (removed ? value : [])));
  const passages: string[] = [];
  let read = 0;
  for (const { added, count } of changes.filter(({ removed }) => !removed)) {
    const lines = own.slice(filled[read], (filled[(read += count) - 1] ?? 0) + 1);
    if (added) passages.push(lines.map((line) => typedOnto(line, missing, digest)).join('\n'));
  }
  return passages.join('\n\n');
}

export const isEmpty = ({ head, written, before, after, added }: Additions): boolean =>
  !hasOwnProperties(head, written) && !`${before}${after}${added}`.trim();

const NOTHING: Additions = { head: '', before: '', after: '', added: '', written: {} };

/** What was added inside Grimoire's part is moved to just below it. */
export function writeNote(
  { campaignId, audience, key }: Mark,
  properties: Properties,
  own: string,
  { head, written, before, after, added }: Additions = NOTHING,
): string {
  return `${frontMatter(head, written, properties)}${before}<!-- grimoire:begin ${campaignId} ${audience} ${key} -->\n\n${own}\n\n<!-- grimoire:end -->\n${added && `\n${added}\n`}${after}`;
}
