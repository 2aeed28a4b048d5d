/** What a vault's folder holds. No link is followed. */
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { distinct } from '#shared/format';
import { refuse } from '#shared/result';
import type { Log } from '../log';
import { readNote, type NoteFile } from './file';
import { nameKey } from './index';
import { readRecord, RECORD, type Written } from './record';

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

const foldersAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [] : [dirname(folder), ...foldersAbove(dirname(folder))];

/** Refuses a folder that lies within the other audience's vault. */
export async function checkOutside(folder: string, audience: Log['audience']): Promise<void> {
  for (const above of foldersAbove(folder)) {
    const other = (await readRecord(above))?.audience;
    if (other && other !== audience)
      refuse(`It lies in ${basename(above)}, which is ${WHOSE[other]}. Choose another folder.`);
  }
}

/** The latest that was written of each note. An earlier export may have been to a folder above this one, or below it. */
async function lastWritten(
  folder: string,
  paths: string[],
  campaignId: string,
): Promise<Record<string, Written>> {
  const records = await Promise.all(
    distinct([join(folder, RECORD), ...paths].flatMap(foldersAbove)).map(readRecord),
  );
  const oldestFirst = records.filter((record) => record !== null).sort((a, b) => a.at - b.at);
  return Object.assign({}, ...oldestFirst.map(({ campaigns }) => campaigns[campaignId]));
}

export interface Survey {
  /** This campaign's notes, and what was last written in them, by their key. */
  ours: Map<string, Found>;
  written: Record<string, Written>;
  /** The names of all other notes. */
  taken: Set<string>;
}

/** Of a note and its copy, ours has the name last written, or else the shorter. */
export async function survey(
  folder: string,
  { campaignId, audience }: Pick<NoteFile, 'campaignId' | 'audience'>,
): Promise<Survey> {
  const found: Found<NoteFile | null>[] = [];
  for await (const each of notesIn(folder)) found.push(each);
  const written = await lastWritten(
    folder,
    found.flatMap(({ note, path }) => (note ? path : [])),
    campaignId,
  );
  const isCopy = ({ name, note }: Found<NoteFile | null>): number =>
    Number(!note || written[note.key]?.name !== name);
  found.sort((a, b) => isCopy(a) - isCopy(b) || a.path.length - b.path.length);
  const ours = new Map<string, Found>();
  const taken = new Set<string>();
  for (const { note, ...file } of found) {
    const where = relative(folder, file.path);
    if (note && note.audience !== audience)
      refuse(`It holds ${WHOSE[note.audience]}: see ${where}. Choose another folder.`);
    if (!note && file.text.includes(`<!-- grimoire:begin ${campaignId} `))
      refuse(
        `${where} has lost its line “<!-- grimoire:end -->”, so Grimoire cannot tell its part from yours. Put that back, or take out the other mark too.`,
      );
    if (note?.campaignId === campaignId && !ours.has(note.key)) ours.set(note.key, { ...file, note });
    else taken.add(nameKey(file.name));
  }
  return { ours, written, taken };
}
