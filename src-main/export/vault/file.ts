/** A note as a file: front matter, Grimoire's marked part, and whatever the Director has written round it. */
import { Document, isMap, parseDocument } from 'yaml';
import type { Log } from '../log';
import { YAML_STYLE } from '../markdown';
import type { VaultNote } from './notes';

export interface Mark {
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
  /^(?:---\n(?:(.*?)\n)?---\n)?(.*?)^<!-- grimoire:begin (\S+) (director|players) (\S+) -->\n(.*?)^<!-- grimoire:end -->$\n?(.*)/ms;
const PROPERTIES = ['campaign', 'kind', 'session', 'date', 'status'];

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

/** The Director's own properties stay. Front matter that is not YAML stays as it is. */
function frontMatter(head: string, properties: VaultNote['properties']): string {
  const yaml = head.trim() ? parseDocument(head) : new Document({});
  if (yaml.errors.length > 0 || !isMap(yaml.contents)) return `---\n${head}\n---\n`;
  for (const [key, value] of Object.entries(properties)) yaml.set(key, value);
  return `---\n${yaml.toString({ ...YAML_STYLE, collectionStyle: 'block' })}---\n`;
}

/** Whether the Director has added nothing to a note. `added` are their lines inside Grimoire's part. */
export function isUntouched({ head, before, after }: NoteFile, added: string[]): boolean {
  const hasOwnProperty = head
    .split('\n')
    .some((line) => line.trim() && !PROPERTIES.some((key) => line.startsWith(`${key}: `)));
  return !hasOwnProperty && !`${before}${after}`.trim() && added.length === 0;
}

/** Lines that the Director `added` inside Grimoire's part are moved to just below it. */
export function writeNote(
  { campaignId, audience, key }: Mark,
  properties: VaultNote['properties'],
  own: string,
  old?: NoteFile,
  added: string[] = [],
): string {
  const { head = '', before = '', after = '' } = old ?? {};
  const moved = added.length > 0 ? `\n${added.join('\n')}\n` : '';
  return `${frontMatter(head, properties)}${before}<!-- grimoire:begin ${campaignId} ${audience} ${key} -->\n\n${own}\n\n<!-- grimoire:end -->\n${moved}${after}`;
}
