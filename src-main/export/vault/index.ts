/** An Obsidian vault, as the files that it should have. */
import type { Chronicle } from '../../campaign/chronicle/chronicle';
import { escaped } from '../markdown';
import { writeNote, type Content } from './file';
import { linkTo, relinked } from './links';
import { nameKey, namer } from './names';
import { vaultNotes } from './notes';

interface VaultFile extends Content {
  /** Without its folder or its extension. */
  name: string;
}

/** `taken` are the names of other notes in the folder. `kept` are file names that stay, by key. */
export function vaultFiles(
  chronicle: Chronicle,
  notes = vaultNotes(chronicle),
  taken: string[] = [],
  kept: ReadonlyMap<string, string> = new Map(),
): VaultFile[] {
  const freeName = namer([...taken, ...kept.values()]);
  const names = new Map(notes.map(({ key, name }) => [key, kept.get(key) ?? freeName(name)]));
  const used = new Set([...taken, ...names.values()].map(nameKey));
  // A link that the Director typed may use a former name, or one that no file can have. Of two subjects with one
  // name, the present holder wins over a former one, and the first note over a later one.
  const known = [...chronicle.formerNames(), ...notes.map(({ key, name }) => ({ id: key, name })).reverse()];
  const fileByName = new Map(
    known.flatMap(({ id, name }) => (names.has(id) ? [[nameKey(name), names.get(id)]] : [])),
  );
  const fileOf = (target: string): string | undefined =>
    used.has(nameKey(target)) ? undefined : fileByName.get(nameKey(target));
  const link = (key: string): string => linkTo(names.get(key) ?? key);
  return notes.map(({ key, name, properties, blocks }) => ({
    mark: { campaignId: chronicle.lineage, audience: chronicle.audience, key },
    name: names.get(key) ?? name,
    title: name,
    properties: { campaign: chronicle.campaign, ...properties },
    own: relinked([`# ${escaped(name)}`, ...blocks(link)].join('\n\n'), fileOf),
  }));
}

/** The text of each file of a new vault, by its name. */
export const vaultTexts = (chronicle: Chronicle): Record<string, string> =>
  Object.fromEntries(vaultFiles(chronicle).map((file) => [`${file.name}.md`, writeNote(file)]));
