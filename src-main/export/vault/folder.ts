/** Brings a vault on the disk up to date. It changes only notes that carry its own mark, and follows no link. */
import { isUtf8 } from 'node:buffer';
import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { refuse } from '#shared/result';
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import { makeFolder, renameWithRetries, writeDurably } from '../../storage/durable';
import { isUntouched, readNote, writeNote, type NoteFile } from './file';
import { nameKey, vaultFiles } from './index';
import { vaultNotes } from './notes';

/** A digest of each line that Grimoire last wrote, by which the Director's own lines are told from them. */
const RECORD = '.grimoire-vault.json';
const Written = z.record(z.string(), z.array(z.string()));

const GONE = 'Grimoire no longer has anything to say here.';

const digestOf = (line: string): string => hash('sha1', line.trimEnd(), 'base64').slice(0, 8);

interface Found {
  path: string;
  text: string;
  note: NoteFile | null;
}

async function* notesIn(folder: string): AsyncGenerator<Found> {
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.toLowerCase().endsWith('.md')) {
      const bytes = entry.isFile() ? await fs.readFile(path) : null;
      const text = bytes && isUtf8(bytes) ? new TextDecoder().decode(bytes) : '';
      yield { path, text, note: readNote(text) };
    } else if (entry.isDirectory() && !entry.name.startsWith('.')) yield* notesIn(path);
  }
}

const stemOf = (path: string): string => nameKey(basename(path).slice(0, -'.md'.length));

/** This campaign's notes by their key, and the names of all others. Of a note and its copy, the shorter name is ours. */
async function survey(
  folder: string,
  campaignId: string,
  players: boolean,
): Promise<{ ours: Map<string, Found & { note: NoteFile }>; taken: Set<string> }> {
  const found: Found[] = [];
  for await (const each of notesIn(folder)) found.push(each);
  const [ours, taken] = [new Map<string, Found & { note: NoteFile }>(), new Set<string>()];
  for (const { note, ...file } of found.sort((a, b) => a.path.length - b.path.length)) {
    if (note && (note.audience === 'players') !== players)
      refuse(
        `It holds ${players ? 'the Director’s vault, with its secrets' : 'a players’ vault'}. Choose another folder.`,
      );
    if (note?.campaignId === campaignId && !ours.has(note.key)) ours.set(note.key, { ...file, note });
    else taken.add(stemOf(file.path));
  }
  return { ours, taken };
}

/** Returns how many notes the vault has. */
export async function updateVault(
  folder: string,
  ledger: ReadonlyCampaign,
  players: boolean,
): Promise<number> {
  await makeFolder(folder);
  const { ours, taken } = await survey(folder, ledger.id, players);
  const recordFile = join(folder, RECORD);
  const written = await fs
    .readFile(recordFile, 'utf8')
    .then((text) => Written.parse(JSON.parse(text)))
    .catch((): z.infer<typeof Written> => ({}));
  const recordKey = (key: string): string => `${ledger.id} ${key}`;
  const addedTo = ({ key, own }: NoteFile, fresh: string): string[] => {
    const known = new Set([...(written[recordKey(key)] ?? []), ...fresh.split('\n').map(digestOf)]);
    return own.filter((line) => line.trim() && !known.has(digestOf(line)));
  };

  // A note on something that is gone is deleted, unless the Director has written in it. It then keeps its name.
  const notes = vaultNotes(ledger, players);
  const keys = new Set(notes.map(({ key }) => key));
  for (const [key, { path, note }] of ours) {
    if (keys.has(key)) continue;
    const added = addedTo(note, GONE);
    if (isUntouched(note, added)) await fs.rm(path);
    else {
      await writeDurably(path, [Buffer.from(writeNote(note, {}, GONE, note, added))]);
      taken.add(stemOf(path));
    }
  }

  const files = vaultFiles(ledger, players, notes, taken).map((file) => {
    const old = ours.get(file.mark.key);
    return { ...file, old, path: join(old ? dirname(old.path) : folder, `${file.name}.md`) };
  });
  // Two may have swapped names, so all that are renamed first step aside. Their marks find them if this is cut short.
  const moving = files.flatMap(({ old, path }) =>
    old && old.path !== path
      ? { from: old.path, by: join(dirname(path), `${randomUUID()}.md`), to: path }
      : [],
  );
  for (const { from, by } of moving) await renameWithRetries(from, by);
  for (const { by, to } of moving) await renameWithRetries(by, to);
  for (const { mark, properties, own, old, path } of files) {
    const text = writeNote(mark, properties, own, old?.note, old && addedTo(old.note, own));
    if (text !== old?.text) await writeDurably(path, [Buffer.from(text)]);
    written[recordKey(mark.key)] = own.split('\n').map(digestOf);
  }
  await writeDurably(recordFile, [Buffer.from(JSON.stringify(written))]);
  return files.length;
}
