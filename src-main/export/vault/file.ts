/** A note as a file: front matter, Grimoire's block, and whatever people have written round it. */
import { valuesIn, withProperties, type Properties } from './front-matter';
import { BEGIN, blocksIn, digestOf, END, writeBlock, type Block, type Subject } from './marks';

/** All of a note that is Grimoire's. */
export interface Content {
  mark: Subject;
  /** What its subject is called. Empty, like the rest, for a subject that is gone. */
  title: string;
  properties: Properties;
  own: string;
}

export interface NoteFile {
  bom: string;
  newline: string;
  /** The front matter, without its fences. */
  head: string;
  body: string;
  blocks: Block[];
}

const WARNING = '_Grimoire replaces everything between its marks at each export. Write above or below them._';

/** Two `---` lines with one of Grimoire's marks between them are horizontal rules, not front matter. */
const FRONT_MATTER = /^---[ \t]*\r?\n((?:(?!<!-- grimoire:)[^\n]*\n)*?)---[ \t]*\r?\n/;

export function readNote(text: string): NoteFile {
  const bom = text.startsWith('\ufeff') ? '\ufeff' : '';
  const [fenced = '', head = ''] = FRONT_MATTER.exec(text.slice(bom.length)) ?? [];
  const body = text.slice(bom.length + fenced.length);
  const newline = /\r?\n/.exec(text)?.[0] ?? '\n';
  return { bom, newline, head, body, blocks: blocksIn(body) };
}

/** The body with `first` in place of its first block. A further one comes of merging two notes, and goes. */
function bodyWith({ body, blocks }: NoteFile, first: string): string {
  return blocks.reduceRight(
    (text, { start, end }, index) => text.slice(0, start) + (index === 0 ? first : '') + text.slice(end),
    body,
  );
}

/** Whether a mark of this campaign's stands without its partner. */
export function hasLoneMark(note: NoteFile, campaignId: string): boolean {
  const outside = bodyWith(note, '');
  if (outside.includes(`${BEGIN} ${campaignId} `)) return true;
  return !outside.includes(BEGIN) && outside.split('\n').some((line) => line.startsWith(END));
}

export function digestOfOwn(head: string, keys: string[], block: string): string {
  const values = valuesIn(head);
  return digestOf([...keys.map((key) => values.get(key)), block].join('\n'));
}

const ownKeys = ({ blocks }: NoteFile): string[] => blocks[0]?.mark.keys ?? [];
const blockText = ({ own }: Content): string => (own ? `\n\n${WARNING}\n\n${own}\n\n` : '\n');

/** Whether writing `content` in the note would replace something that Grimoire did not write. */
export function wasChanged(note: NoteFile, content: Content): boolean {
  const { head, blocks } = note;
  const values = valuesIn(head);
  const differing = Object.entries(content.properties)
    .filter(([key, value]) => values.has(key) && values.get(key) !== String(value))
    .map(([key]) => key);
  if (differing.some((key) => !ownKeys(note).includes(key))) return true;
  return blocks.some(({ mark, text }) => {
    // Obsidian rewrites the links to a note that is renamed in it, often just as Grimoire is about to.
    const isUpToDate =
      content.own && differing.length === 0 && digestOf(text) === digestOf(blockText(content));
    return !isUpToDate && mark.digest !== digestOfOwn(head, mark.keys, text);
  });
}

/** Whether people have written anything outside Grimoire's part. */
export function hasAdditions(note: NoteFile): boolean {
  const head = withProperties(note.head, ownKeys(note), {}, note.newline);
  return `${head}${bodyWith(note, '')}`.trim() !== '';
}

const BLANK: NoteFile = { bom: '', newline: '\n', head: '', body: '\n', blocks: [] };

export function writeNote(content: Content, note = BLANK): string {
  const { bom, newline } = note;
  const head = withProperties(note.head, ownKeys(note), content.properties, newline);
  const keys = Object.keys(content.properties);
  const text = blockText(content).replaceAll('\n', newline);
  const mark = {
    ...content.mark,
    title: digestOf(content.title),
    keys,
    digest: digestOfOwn(head, keys, text),
  };
  const block = writeBlock(mark, text);
  const body = note.blocks.length > 0 ? bodyWith(note, block) : block + note.body;
  const frontMatter = head && `---${newline}${head}---${newline}`;
  return bom + frontMatter + body;
}
