/** Decides what becomes of each note in a vault. It touches no file. */
import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import type { Chronicle } from '../../campaign/chronicle/chronicle';
import { hasAdditions, wasChanged, writeNote, type Content } from './file';
import { vaultFiles } from './index';
import { digestOf } from './marks';
import { linkable, nameKey, namer } from './names';
import { vaultNotes } from './notes';
import type { Found, Survey } from './survey';

export interface Write {
  old?: Found;
  /** Where an old note waits while it is given a new name, as two may have swapped theirs. */
  aside?: string;
  path: string;
  text: string;
}

interface Plan {
  /** How many subjects have a note. */
  count: number;
  /** The notes in which someone changed Grimoire's part. */
  changed: Found[];
  removed: Found[];
  writes: Write[];
}

const NEUTRAL_NAME = 'Kept note';

/** A note has this ending while it is being renamed. If the export is killed then, the next one finishes the job. */
const ASIDE = / \[moving [0-9a-f]{8}\]$/;

const asideName = (name: string): string => `${name} [moving ${randomBytes(4).toString('hex')}]`;

const nothingOn = ({ mark }: Found): Content => ({ mark, title: '', properties: {}, own: '' });

/**
 * The note that links lead to, for each key. Among a note and its copies, that is the one named after its subject,
 * else the one with the subject's former name, else the one with the shortest path.
 */
function originals(ours: Found[], titles: Map<string, string>): Map<string, Found> {
  const rank = ({ name, mark }: Found): number => {
    const plain = name.replace(ASIDE, '');
    if (plain === linkable(titles.get(mark.key) ?? '')) return 0;
    return digestOf(plain) === mark.title ? 1 : 2;
  };
  const bestLast = ours
    .filter(({ mark }) => titles.has(mark.key))
    .sort((a, b) => rank(b) - rank(a) || b.path.length - a.path.length);
  return new Map(bestLast.map((each) => [each.mark.key, each]));
}

/** A file keeps its name, which someone may have chosen, until its subject is renamed or leaves the players' sight. */
function keepsName({ name, mark }: Found, title: string | undefined): boolean {
  if (ASIDE.test(name)) return false;
  if (title === undefined && mark.audience === 'director') return true;
  return mark.title === digestOf(title ?? '');
}

/** The names that stay, by key. A link must be able to hold each, and to find only one note by it. */
function keptNames(linked: Found[], taken: string[]): Map<string, string> {
  const used = new Set(taken.map(nameKey));
  const kept = new Map<string, string>();
  for (const { name, mark } of linked) {
    if (used.has(nameKey(name)) || /[[\]#^|]/.test(name)) continue;
    used.add(nameKey(name));
    kept.set(mark.key, name);
  }
  return kept;
}

function rewrite(old: Found, name: string, content: Content): Write {
  const text = writeNote(content, old.note);
  if (name === old.name) return { old, path: old.path, text };
  const pathOf = (stem: string): string => join(dirname(old.path), `${stem}.md`);
  const aside = ASIDE.test(old.name) ? old.path : pathOf(asideName(name));
  return { old, aside, path: pathOf(name), text };
}

export function planUpdate(folder: string, chronicle: Chronicle, { ours, taken }: Survey): Plan {
  const notes = vaultNotes(chronicle);
  const titles = new Map(notes.map(({ key, name }) => [key, name]));
  const stays = (old: Found): boolean => keepsName(old, titles.get(old.mark.key));
  const isWanted = ({ mark, note }: Found): boolean => titles.has(mark.key) || hasAdditions(note);
  const original = originals(ours, titles);
  // Copies, and what people wrote on a subject that is gone. They are sorted by key, because the order of
  // “Kept note (2)” and “Kept note (3)” would otherwise hint at names that are now secret.
  const others = ours
    .filter((old) => isWanted(old) && original.get(old.mark.key) !== old)
    .sort((a, b) => a.mark.key.localeCompare(b.mark.key));

  const reserved = [...taken, ...others.filter(stays).map(({ name }) => name)];
  const kept = keptNames([...original.values()].filter(stays), taken);
  const files = vaultFiles(chronicle, notes, reserved, kept);
  const fileByKey = new Map(files.map((file) => [file.mark.key, file]));
  const contentOf = (old: Found): Content => fileByKey.get(old.mark.key) ?? nothingOn(old);

  const writes = files.map((file): Write => {
    const old = original.get(file.mark.key);
    if (old) return rewrite(old, file.name, file);
    return { path: join(folder, `${file.name}.md`), text: writeNote(file) };
  });
  const freeName = namer([...reserved, ...files.map(({ name }) => name)]);
  for (const old of others) {
    const name = stays(old) ? old.name : freeName(titles.get(old.mark.key) ?? NEUTRAL_NAME);
    writes.push(rewrite(old, name, contentOf(old)));
  }
  return {
    count: files.length,
    changed: ours.filter((old) => wasChanged(old.note, contentOf(old))),
    removed: ours.filter((old) => !isWanted(old)),
    writes,
  };
}
