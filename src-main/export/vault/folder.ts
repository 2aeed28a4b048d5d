/** Brings a vault on the disk up to date. It changes only notes that carry its own mark. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import { makeFolder, renameWithRetries, writeDurably } from '../../storage/durable';
import { addedTo, isEmpty, writeNote, type Additions } from './file';
import { asWritten, lineageOf, nameKey, vaultFiles, type VaultFile } from './index';
import { vaultNotes, type VaultNote } from './notes';
import { digestOf, digestsOf, readRecord, RECORD, type VaultRecord, type Written } from './record';
import { checkOutside, survey, type Found } from './survey';

const GONE = 'Grimoire no longer has anything to say here.';

/** Makes a reader of what the Director has added to a note, given what Grimoire would write in it now. */
function additionsReader(
  ours: Map<string, Found>,
  written: Record<string, Written>,
): (found: Found, fresh: Pick<VaultFile, 'own' | 'properties'>) => Additions {
  // Obsidian rewrites the links to a note that is renamed in it, Grimoire's among them.
  const namesThen = new Map([...ours].map(([key, { name }]) => [name, written[key]?.name]));
  const asThen = (line: string): string =>
    line.replace(/(?<=\[\[)[^[\]|#]+/g, (name) => namesThen.get(name) ?? name);
  return ({ note }, fresh) => {
    const last = written[note.key];
    // An update that was cut short has written notes that the record does not have yet.
    const [added = ''] = [
      addedTo(note.own, last?.lines ?? [], asThen),
      addedTo(note.own, digestsOf(fresh.own), (line) => line),
    ].sort((a, b) => a.length - b.length);
    return { ...note, added, written: last?.properties ?? fresh.properties };
  };
}

/** A note keeps its file's name, which the Director may have changed, until its subject is renamed. */
const keptNames = (
  notes: VaultNote[],
  ours: Map<string, Found>,
  written: Record<string, Written>,
  taken: Set<string>,
): Map<string, string> =>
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
export async function updateVault(
  folder: string,
  ledger: ReadonlyCampaign,
  players: boolean,
): Promise<number> {
  const vault = { campaignId: lineageOf(ledger), audience: players ? 'players' : 'director' } as const;
  await checkOutside(folder, vault.audience);
  await makeFolder(folder);
  const { campaigns = {} } = (await readRecord(folder)) ?? {};
  const written = campaigns[vault.campaignId] ?? {};
  const { ours, taken } = await survey(folder, vault, written);
  const additionsTo = additionsReader(ours, written);

  // A note on something that is gone is deleted, unless the Director has written in it. It then keeps its name.
  const notes = vaultNotes(ledger, players);
  const keys = new Set(notes.map(({ key }) => key));
  for (const [key, found] of ours) {
    if (keys.has(key)) continue;
    const additions = additionsTo(found, { own: GONE, properties: {} });
    if (isEmpty(additions)) await fs.rm(found.path);
    else {
      await writeDurably(found.path, [Buffer.from(writeNote(found.note, {}, GONE, additions))]);
      taken.add(nameKey(found.name));
    }
  }

  const files = vaultFiles(ledger, players, notes, taken, keptNames(notes, ours, written, taken)).map(
    (file) => {
      const old = ours.get(file.mark.key);
      return { ...file, old, path: join(old ? dirname(old.path) : folder, `${file.name}.md`) };
    },
  );
  await renameAll(
    files.flatMap(({ old, path }) => (old && old.path !== path ? { from: old.path, to: path } : [])),
  );
  for (const file of files) {
    const { mark, properties, own, old, path } = file;
    const text = writeNote(mark, properties, own, old && additionsTo(old, file));
    if (text !== old?.text) await writeDurably(path, [Buffer.from(text)]);
  }
  const record: VaultRecord = {
    audience: vault.audience,
    campaigns: { ...campaigns, [vault.campaignId]: asWritten(files) },
  };
  await writeDurably(join(folder, RECORD), [Buffer.from(JSON.stringify(record))]);
  return files.length;
}
