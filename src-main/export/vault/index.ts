/** An Obsidian vault, as the files that it should have. */
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import { safeName } from '../../storage/names';
import { escaped } from '../markdown';
import { writeNote, type Mark } from './file';
import { formerNames, relinked } from './links';
import { vaultNotes, type VaultNote } from './notes';

export interface VaultFile {
  mark: Mark;
  /** Without its folder or its extension. */
  name: string;
  properties: VaultNote['properties'];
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

/** `taken` are the names of other notes in the folder, as `nameKey` gives them. */
export function vaultFiles(
  ledger: ReadonlyCampaign,
  players: boolean,
  notes = vaultNotes(ledger, players),
  taken: ReadonlySet<string> = new Set(),
): VaultFile[] {
  const used = new Set(taken);
  const lastNumber = new Map<string, number>();
  const names = new Map(
    notes.map(({ key, name: wanted }) => {
      const stem = linkable(wanted);
      let [name, number] = [stem, lastNumber.get(stem) ?? 1];
      while (used.has(nameKey(name))) name = `${stem} (${++number})`;
      lastNumber.set(stem, number);
      used.add(nameKey(name));
      return [key, name];
    }),
  );
  // The players know only present names, so a link by an earlier one would tell them who that was.
  const known = [
    ...(players ? [] : formerNames(ledger)),
    ...notes.map(({ key, name }) => ({ id: key, name })).reverse(),
  ];
  const files = new Map(
    known.flatMap(({ id, name }) => (names.has(id) ? [[nameKey(name), names.get(id)]] : [])),
  );
  const fileOf = (target: string): string | undefined =>
    used.has(nameKey(target)) ? undefined : files.get(nameKey(target));
  return notes.map(({ key, name, properties, blocks }) => ({
    mark: { campaignId: ledger.id, audience: players ? 'players' : 'director', key },
    name: names.get(key) ?? name,
    properties: { campaign: ledger.state.name, ...properties },
    own: relinked([`# ${escaped(name)}`, ...blocks((to) => `[[${names.get(to)}]]`)].join('\n\n'), fileOf),
  }));
}

/** The text of each file of a new vault, by its name. */
export const vaultTexts = (files: VaultFile[]): Record<string, string> =>
  Object.fromEntries(
    files.map(({ mark, name, properties, own }) => [`${name}.md`, writeNote(mark, properties, own)]),
  );
