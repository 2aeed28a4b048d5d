/** Brings a vault on the disk up to date. It changes only notes that carry its own mark. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Book } from '../../campaign/book/book';
import { makeFolder, renameWithRetries, writeDurably } from '../../storage/durable';
import { addedTo, isEmpty, writeNote, type Additions } from './file';
import { asWritten, nameKey, vaultFiles, type VaultFile } from './index';
import { vaultNotes, type VaultNote } from './notes';
import { digestOf, digestsOf, readRecord, RECORD, type VaultRecord } from './record';
import { checkOutside, survey, type Found, type Survey } from './survey';

const GONE = 'Grimoire no longer has anything to say here.';

/** Obsidian rewrites the links to a note that is renamed or moved in it, Grimoire's among them. This undoes that. */
function linksAsWritten({ ours, written }: Survey): (line: string) => string {
  const namesThen = new Map([...ours].map(([key, { name }]) => [name, written[key]?.name]));
  return (line) =>
    line
      .replace(/\[\[(?:[^[\]|#]*\/)([^[\]|#/]+)(?:\|\1)?\]\]/g, '[[$1]]')
      .replace(/(?<=\[\[)[^[\]|#]+/g, (name) => namesThen.get(name) ?? name);
}

/** Makes a reader of what the Director has added to a note, given what Grimoire would write in it now. */
function additionsReader(
  found: Survey,
): (old: Found, fresh: Pick<VaultFile, 'own' | 'properties'>) => Additions {
  const unedited = linksAsWritten(found);
  return ({ note }, fresh) => {
    const last = found.written[note.key];
    const own = note.own.filter((line) => line !== GONE);
    const sinceRecord = addedTo(own, last?.lines ?? [], unedited);
    // An update that was cut short has written notes that the record does not have yet.
    const sinceNow = sinceRecord && addedTo(own, digestsOf(fresh.own), (line) => line);
    const added = sinceNow.length < sinceRecord.length ? sinceNow : sinceRecord;
    return { ...note, added, written: last?.properties ?? fresh.properties };
  };
}

/** A note keeps its file's name, which the Director may have changed, until its subject is renamed. */
const keptNames = (notes: VaultNote[], { ours, written, taken }: Survey): Map<string, string> =>
  new Map(
    notes.flatMap(({ key, name: title }) => {
      const name = ours.get(key)?.name;
      const stays =
        name &&
        written[key]?.title === digestOf(title) &&
        !taken.has(nameKey(name)) &&
        !/[[\]#^|]/.test(name);
      return stays ? [[key, name]] : [];
    }),
  );

/** Two may have swapped names, so all first step aside. Their marks find them if this is cut short. */
async function renameAll(moves: { from: string; to: string }[]): Promise<void> {
  const moving = moves.map((move) => ({ ...move, by: join(dirname(move.to), `${randomUUID()}.md`) }));
  for (const { from, by } of moving) await renameWithRetries(from, by);
  for (const { by, to } of moving) await renameWithRetries(by, to);
}

/** Returns how many notes the vault has. */
export async function updateVault(folder: string, book: Book): Promise<number> {
  const vault = { campaignId: book.lineage, audience: book.audience };
  await checkOutside(folder, vault.audience);
  await makeFolder(folder);
  const found = await survey(folder, vault);
  const { ours, taken } = found;
  const additionsTo = additionsReader(found);

  // A note on something that is gone is deleted, unless the Director has written in it. It then keeps its name.
  const notes = vaultNotes(book);
  const keys = new Set(notes.map(({ key }) => key));
  for (const [key, old] of ours) {
    if (keys.has(key)) continue;
    const additions = additionsTo(old, { own: GONE, properties: {} });
    if (isEmpty(additions)) await fs.rm(old.path);
    else {
      await writeDurably(old.path, [Buffer.from(writeNote(old.note, {}, GONE, additions))]);
      taken.add(nameKey(old.name));
    }
  }

  const files = vaultFiles(book, notes, taken, keptNames(notes, found)).map((file) => {
    const old = ours.get(file.mark.key);
    return { ...file, old, path: join(old ? dirname(old.path) : folder, `${file.name}.md`) };
  });
  await renameAll(
    files.flatMap(({ old, path }) => (old && old.path !== path ? { from: old.path, to: path } : [])),
  );
  for (const file of files) {
    const { mark, properties, own, old, path } = file;
    const text = writeNote(mark, properties, own, old && additionsTo(old, file));
    if (text !== old?.text) await writeDurably(path, [Buffer.from(text)]);
  }
  const { campaigns } = (await readRecord(folder)) ?? {};
  const record: VaultRecord = {
    audience: vault.audience,
    campaigns: { ...campaigns, [vault.campaignId]: asWritten(files) },
  };
  await writeDurably(join(folder, RECORD), [Buffer.from(JSON.stringify(record))]);
  return files.length;
}
