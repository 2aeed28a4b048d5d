/** An Obsidian vault, as the files that it should have. */
import type { Book } from '../../campaign/book/book';
import { safeName } from '../../storage/names';
import { escaped } from '../markdown';
import { writeNote, type Mark } from './file';
import { relinked } from './links';
import { vaultNotes } from './notes';
import { digestOf, digestsOf, RECORD, type Properties, type VaultRecord, type Written } from './record';

export interface VaultFile {
  mark: Mark;
  /** Without its folder or its extension. */
  name: string;
  /** What its subject is called. */
  title: string;
  properties: Properties;
  /** Grimoire's part. */
  own: string;
}

/** Obsidian ignores letter case in links, and some disks do too. */
export const nameKey = (name: string): string => name.normalize('NFC').toLowerCase();

/** What a disk refuses, and what would end a link or be read as markup inside one. */
const linkable = (name: string): string =>
  safeName(
    name
      .replace(/[[\]#^|`*_~$%=<>&\\/:"?]|\.(?=md$)/gi, ' ')
      .replace(/\s+/g, ' ')
      .trim() || 'Note',
  );

/** `taken` are the names of other notes in the folder, as `nameKey` gives them. `kept` are file names that stay, by key. */
export function vaultFiles(
  book: Book,
  notes = vaultNotes(book),
  taken: ReadonlySet<string> = new Set(),
  kept: ReadonlyMap<string, string> = new Map(),
): VaultFile[] {
  const used = new Set([...taken, ...[...kept.values()].map(nameKey)]);
  const lastNumber = new Map<string, number>();
  const names = new Map(
    notes.map(({ key, name: wanted }) => {
      if (kept.has(key)) return [key, kept.get(key)];
      const stem = linkable(wanted);
      let name = stem;
      let number = lastNumber.get(stem) ?? 1;
      while (used.has(nameKey(name))) {
        number += 1;
        name = `${stem} (${number})`;
      }
      lastNumber.set(stem, number);
      used.add(nameKey(name));
      return [key, name];
    }),
  );
  const known = [...book.formerNames(), ...notes.map(({ key, name }) => ({ id: key, name })).reverse()];
  const files = new Map(
    known.flatMap(({ id, name }) => (names.has(id) ? [[nameKey(name), names.get(id)]] : [])),
  );
  const fileOf = (target: string): string | undefined =>
    used.has(nameKey(target)) ? undefined : files.get(nameKey(target));
  return notes.map(({ key, name, properties, blocks }) => ({
    mark: { campaignId: book.lineage, audience: book.audience, key },
    name: names.get(key) ?? name,
    title: name,
    properties: { campaign: book.campaign, ...properties },
    own: relinked([`# ${escaped(name)}`, ...blocks((to) => `[[${names.get(to)}]]`)].join('\n\n'), fileOf),
  }));
}

export const asWritten = (files: VaultFile[]): Record<string, Written> =>
  Object.fromEntries(
    files.map(({ mark, name, title, properties, own }) => [
      mark.key,
      { name, title: digestOf(title), properties, lines: digestsOf(own) },
    ]),
  );

/** The text of each file of a new vault, by its name. */
export function vaultTexts(book: Book): Record<string, string> {
  const files = vaultFiles(book);
  const record: VaultRecord = {
    audience: book.audience,
    campaigns: { [book.lineage]: asWritten(files) },
  };
  return Object.fromEntries([
    ...files.map(({ mark, name, properties, own }) => [`${name}.md`, writeNote(mark, properties, own)]),
    [RECORD, JSON.stringify(record)],
  ]);
}
