/** What a vault's folder holds. No link is followed. */
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { refuse } from '#shared/result';
import type { Log } from '../log';
import { readNote, type NoteFile } from './file';
import { nameKey } from './index';
import { readRecord, type Written } from './record';

export interface Found<Note = NoteFile> {
  path: string;
  /** Without its folder or its extension. */
  name: string;
  text: string;
  note: Note;
}

const WHOSE = { director: 'the Director’s vault, with its secrets', players: 'a players’ vault' };

async function* notesIn(folder: string): AsyncGenerator<Found<NoteFile | null>> {
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.toLowerCase().endsWith('.md')) {
      const bytes = entry.isFile() ? await fs.readFile(path) : null;
      const text = bytes && isUtf8(bytes) ? new TextDecoder().decode(bytes) : '';
      yield { path, name: entry.name.slice(0, -'.md'.length), text, note: readNote(text) };
    } else if (entry.isDirectory() && !entry.name.startsWith('.')) yield* notesIn(path);
  }
}

/** Refuses a folder that lies within the other audience's vault. */
export async function checkOutside(folder: string, audience: Log['audience']): Promise<void> {
  const above = dirname(folder);
  if (above === folder) return;
  const other = (await readRecord(above))?.audience;
  if (other && other !== audience)
    refuse(`It lies in ${basename(above)}, which is ${WHOSE[other]}. Choose another folder.`);
  return checkOutside(above, audience);
}

/** This campaign's notes by their key, and the names of all others. Of a note and its copy, ours has the name last written, or else the shorter. */
export async function survey(
  folder: string,
  { campaignId, audience }: Pick<NoteFile, 'campaignId' | 'audience'>,
  written: Record<string, Written>,
): Promise<{ ours: Map<string, Found>; taken: Set<string> }> {
  const found: Found<NoteFile | null>[] = [];
  for await (const each of notesIn(folder)) found.push(each);
  const isCopy = ({ name, note }: Found<NoteFile | null>): number =>
    Number(!note || written[note.key]?.name !== name);
  found.sort((a, b) => isCopy(a) - isCopy(b) || a.path.length - b.path.length);
  const [ours, taken] = [new Map<string, Found>(), new Set<string>()];
  for (const { note, ...file } of found) {
    if (note && note.audience !== audience)
      refuse(`It holds ${WHOSE[note.audience]}: see ${relative(folder, file.path)}. Choose another folder.`);
    if (note?.campaignId === campaignId && !ours.has(note.key)) ours.set(note.key, { ...file, note });
    else taken.add(nameKey(file.name));
  }
  return { ours, taken };
}
