/** An Obsidian vault, as the files that it should have. */
import type { ReadonlyCampaign } from '../../campaign/campaign-ledger';
import { safeName } from '../../storage/names';
import { audienceName } from '../log';
import { escaped } from '../markdown';
import { writeNote, type Mark } from './file';
import { formerNames, relinked } from './links';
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

export const lineageOf = ({ id, entries }: ReadonlyCampaign): string => entries[0]?.id ?? id;

/** `taken` are the names of other notes in the folder, as `nameKey` gives them. `kept` are file names that stay, by key. */
export function vaultFiles(
  ledger: ReadonlyCampaign,
  players: boolean,
  notes = vaultNotes(ledger, players),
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
    mark: { campaignId: lineageOf(ledger), audience: audienceName(players), key },
    name: names.get(key) ?? name,
    title: name,
    properties: { campaign: ledger.state.name, ...properties },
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
export function vaultTexts(ledger: ReadonlyCampaign, players: boolean): Record<string, string> {
  const files = vaultFiles(ledger, players);
  const record: VaultRecord = {
    audience: audienceName(players),
    campaigns: { [lineageOf(ledger)]: asWritten(files) },
  };
  return Object.fromEntries([
    ...files.map(({ mark, name, properties, own }) => [`${name}.md`, writeNote(mark, properties, own)]),
    [RECORD, JSON.stringify(record)],
  ]);
}
