/** Reads the notes of 0.2.0, whose marks held no digest. It kept digests in a file, which its first update deletes. */
import { hash } from 'node:crypto';
import fs from 'node:fs/promises';
import { z } from 'zod';
import { digestOfOwn, type NoteFile } from './file';
import { valuesIn } from './front-matter';
import { digestOf, type Block } from './marks';

export const OLD_RECORD = '.grimoire-vault.json';

const GONE = 'Grimoire no longer has anything to say here.';

const Written = z.object({
  properties: z.record(z.string(), z.union([z.string(), z.number()])),
  lines: z.array(z.string()),
});
type Written = z.infer<typeof Written>;

/** By campaign, and then by a note's key. */
const OldRecord = z.object({ campaigns: z.record(z.string(), z.record(z.string(), Written)) });
type OldRecord = z.infer<typeof OldRecord>;

/** One that is damaged vouches for no note, which only means that more are copied. */
export const readOldRecord = (file: string): Promise<OldRecord> =>
  fs
    .readFile(file, 'utf8')
    .then((text) => OldRecord.parse(JSON.parse(text)))
    .catch(() => ({ campaigns: {} }));

function keysOf(key: string, values: Map<string, string>): string[] {
  if (key.startsWith('session-')) return ['campaign', 'kind', 'session', 'date'];
  return values.get('kind') === 'delayed spell' ? ['campaign', 'kind', 'status'] : ['campaign', 'kind'];
}

function isAsWritten(text: string, values: Map<string, string>, { lines, properties }: Written): boolean {
  const digests = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => hash('sha1', line.trimEnd(), 'base64').slice(0, 8));
  const hasSameValues = Object.entries(properties).every(([key, value]) => values.get(key) === String(value));
  return hasSameValues && digests.join() === lines.join();
}

function upgradedBlock(block: Block, head: string, records: OldRecord[]): Block {
  const { mark, text } = block;
  const values = valuesIn(head);
  const keys = text.includes(GONE) ? [] : keysOf(mark.key, values);
  const heading = /^# (.*)/m.exec(text)?.[1]?.replace(/\\(.)/g, '$1');
  const written = records.flatMap(({ campaigns }) => campaigns[mark.campaignId]?.[mark.key] ?? []);
  const isUnchanged = text.trim() === GONE || written.some((each) => isAsWritten(text, values, each));
  const title = heading ? digestOf(heading) : '';
  const digest = isUnchanged ? digestOfOwn(head, keys, text) : '';
  return { ...block, mark: { ...mark, title, keys, digest } };
}

/** Fills in the marks. A block that no record vouches for gets no digest, and so counts as changed. */
export const upgraded = (note: NoteFile, records: OldRecord[]): NoteFile => ({
  ...note,
  blocks: note.blocks.map((block) => (block.mark.digest ? block : upgradedBlock(block, note.head, records))),
});
