/** An Obsidian vault, as the files that it should have. */
import type { Book } from '../../campaign/book/book';
import { escaped } from '../markdown';
import { writeNote, type Content } from './file';
import { linkTo, relinked } from './links';
import { nameKey, namer } from './names';
import { vaultNotes } from './notes';

export interface VaultFile extends Content {
  /** Without its folder or its extension. */
  name: string;
}

/** `taken` are the names of other notes in the folder. `kept` are file names that stay, by key. */
export function vaultFiles(
  book: Book,
  notes = vaultNotes(book),
  taken: string[] = [],
  kept: ReadonlyMap<string, string> = new Map(),
): VaultFile[] {
  const freeName = namer([...taken, ...kept.values()]);
  const names = new Map(notes.map(({ key, name }) => [key, kept.get(key) ?? freeName(name)]));
  const used = new Set([...taken, ...names.values()].map(nameKey));
  const known = [...book.formerNames(), ...notes.map(({ key, name }) => ({ id: key, name })).reverse()];
  const files = new Map(
    known.flatMap(({ id, name }) => (names.has(id) ? [[nameKey(name), names.get(id)]] : [])),
  );
  const fileOf = (target: string): string | undefined =>
    used.has(nameKey(target)) ? undefined : files.get(nameKey(target));
  const link = (key: string): string => linkTo(names.get(key) ?? key);
  return notes.map(({ key, name, properties, blocks }) => ({
    mark: { campaignId: book.lineage, audience: book.audience, key },
    name: names.get(key) ?? name,
    title: name,
    properties: { campaign: book.campaign, ...properties },
    own: relinked([`# ${escaped(name)}`, ...blocks(link)].join('\n\n'), fileOf),
  }));
}

/** The text of each file of a new vault, by its name. */
export const vaultTexts = (book: Book): Record<string, string> =>
  Object.fromEntries(vaultFiles(book).map((file) => [`${file.name}.md`, writeNote(file)]));
