/** What a vault's folder holds. No symbolic link is followed. */
import { isUtf8 } from 'node:buffer';
import type { Dirent } from 'node:fs';
import fs from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { refuse } from '#shared/result';
import { unlessMissing } from '../../storage/errors';
import { hasLoneMark, readNote, type NoteFile } from './file';
import { BEGIN, END, type Mark, type Subject } from './marks';
import { OLD_RECORD, readOldRecord, upgraded } from './upgrade';

type Vault = Omit<Subject, 'key'>;

export interface Found {
  path: string;
  /** Without its folder or its extension. */
  name: string;
  text: string;
  /** With only this campaign's blocks. `mark` is the first one's. */
  note: NoteFile;
  mark: Mark;
}

export interface Survey {
  ours: Found[];
  /** The names of all other notes. */
  taken: string[];
  /** Hidden files of Grimoire's that may hold what is now secret: 0.2.0's records, and writes that were cut short. */
  leftovers: string[];
  /** Whether the folder has any temporary file, even one that is too short to show which campaign wrote it. */
  hasTemps: boolean;
}

const WHOSE = { director: 'the Director’s vault, with its secrets', players: 'a players’ vault' };

const TEMP = /^\.grimoire-[0-9a-f]{12}\.[0-9a-f]{12}\.tmp$/;

const isNote = ({ name }: Dirent): boolean => name.toLowerCase().endsWith('.md');

async function* entriesIn(folder: string): AsyncGenerator<{ path: string; entry: Dirent }> {
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    yield { path, entry };
    if (entry.isDirectory() && !entry.name.startsWith('.')) yield* entriesIn(path);
  }
}

const otherAudience = ({ blocks }: NoteFile, { audience }: Vault): Vault['audience'] | undefined =>
  blocks.find(({ mark }) => mark.audience !== audience)?.mark.audience;

/** Refuses a folder that lies within the other audience's vault. What cannot be read above it is passed over. */
export async function checkOutside(folder: string, vault: Vault): Promise<void> {
  const above = dirname(folder);
  if (above === folder) return;
  const entries = await fs.readdir(above, { withFileTypes: true }).catch(() => []);
  for (const { name } of entries.filter((entry) => entry.isFile() && isNote(entry))) {
    const text = await fs.readFile(join(above, name), 'utf8').catch(() => '');
    const other = otherAudience(readNote(text), vault);
    if (other)
      refuse(`It lies in ${basename(above)}, which is ${WHOSE[other]}: see ${name}. Choose another folder.`);
  }
  await checkOutside(above, vault);
}

/** `null` for a note that is not this vault's. To pass over a damaged one in silence could leave a secret in it. */
function readOurs(bytes: Buffer, where: string, vault: Vault): NoteFile | null {
  const begin = `${BEGIN} ${vault.campaignId} `;
  if (!isUtf8(bytes) && (bytes.includes(begin) || bytes.includes(begin, 0, 'utf16le')))
    refuse(`${where} is no longer UTF-8 text. Save it as UTF-8, or delete it.`);
  const note = readNote(bytes.toString());
  const other = otherAudience(note, vault);
  if (other) refuse(`It holds ${WHOSE[other]}: see ${where}. Choose another folder.`);
  if (hasLoneMark(note, vault.campaignId))
    refuse(
      `${where} has lost one of its two marks, so Grimoire cannot tell its part from yours. Put the line back (the second is “${END}”), or take out the other mark and Grimoire’s text.`,
    );
  const blocks = note.blocks.filter(({ mark }) => mark.campaignId === vault.campaignId);
  return blocks.length > 0 ? { ...note, blocks } : null;
}

export async function survey(folder: string, vault: Vault): Promise<Survey> {
  const entries: { path: string; entry: Dirent }[] = [];
  for await (const each of entriesIn(folder)) entries.push(each);
  const files = entries.filter(({ entry }) => entry.isFile()).map(({ path }) => path);
  const recordFiles = files.filter((path) => basename(path) === OLD_RECORD);
  const records = await Promise.all(recordFiles.map(readOldRecord));
  const temps = files.filter((path) => TEMP.test(basename(path)));
  const found: Survey = { ours: [], taken: [], leftovers: recordFiles, hasTemps: temps.length > 0 };

  // A campaign may be kept in the vault's folder, and be in the middle of a save.
  for (const path of temps) {
    const bytes = await unlessMissing(fs.readFile(path));
    if (bytes?.includes(`${BEGIN} ${vault.campaignId} `)) found.leftovers.push(path);
  }

  for (const { path, entry } of entries.filter((each) => isNote(each.entry))) {
    const name = entry.name.slice(0, -'.md'.length);
    const bytes = entry.isFile() ? await fs.readFile(path) : Buffer.alloc(0);
    const read = readOurs(bytes, relative(folder, path), vault);
    const note = read && upgraded(read, records);
    const mark = note?.blocks[0]?.mark;
    if (note && mark) found.ours.push({ path, name, text: bytes.toString(), note, mark });
    else found.taken.push(name);
  }
  return found;
}
