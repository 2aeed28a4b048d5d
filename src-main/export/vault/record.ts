/** What Grimoire last wrote in a vault, by which the Director's own lines, properties and names are told from its. */
import { hash } from 'node:crypto';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Log } from '../log';

export const RECORD = '.grimoire-vault.json';

export const Properties = z.record(z.string(), z.union([z.string(), z.number()]));
export type Properties = z.infer<typeof Properties>;

/** `title` is a digest of what the note's subject was called, and `lines` are digests of Grimoire's part. */
const Written = z.object({
  name: z.string(),
  title: z.string(),
  properties: Properties,
  lines: z.array(z.string()),
});
export type Written = z.infer<typeof Written>;

/** By campaign, and then by a note's key. */
const VaultRecord = z.object({
  audience: Log.shape.audience,
  campaigns: z.record(z.string(), z.record(z.string(), Written)),
});
export type VaultRecord = z.infer<typeof VaultRecord>;

export const digestOf = (line: string): string => hash('sha1', line.trimEnd(), 'base64').slice(0, 8);

export const digestsOf = (text: string): string[] =>
  text.split('\n').flatMap((line) => (line.trim() ? digestOf(line) : []));

/** A folder's record, with when it was written. */
export async function readRecord(folder: string): Promise<(VaultRecord & { at: number }) | null> {
  const file = join(folder, RECORD);
  return Promise.all([fs.readFile(file, 'utf8'), fs.stat(file)])
    .then(([text, { mtimeMs }]) => ({ ...VaultRecord.parse(JSON.parse(text)), at: mtimeMs }))
    .catch(() => null);
}
