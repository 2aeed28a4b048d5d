/** The file names of notes, without their folder or their extension. */
import { safeName } from '../../storage/names';

/** Obsidian ignores letter case in links, and some disks do too. */
export const nameKey = (name: string): string => name.normalize('NFC').toLowerCase();

/** Without what a disk refuses, and what would end a link or be read as markup inside one. */
export const linkable = (title: string): string =>
  safeName(
    title
      .replace(/[[\]#^|`*_~$%=<>&\\/:"?]|\.(?=md$)/gi, ' ')
      .replace(/\s+/g, ' ')
      .trim() || 'Note',
  );

/** Returns a function that gives each title a file name, never one in `taken` and never the same one twice. */
export function namer(taken: Iterable<string>): (title: string) => string {
  const used = new Set(Array.from(taken, nameKey));
  const lastNumber = new Map<string, number>();
  return (title) => {
    const stem = linkable(title);
    let name = stem;
    let number = lastNumber.get(stem) ?? 1;
    while (used.has(nameKey(name))) {
      number += 1;
      name = `${stem} (${number})`;
    }
    lastNumber.set(stem, number);
    used.add(nameKey(name));
    return name;
  };
}
