import { randomInt, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { asName, distinct, plural } from '#shared/format';
import { refuse } from '#shared/result';
import type { Listing } from '#shared/views/app';
import { CampaignLedger } from '../campaign/campaign-ledger';
import { runCommand, type World } from '../campaign/commands';
import { readAssets, writeAssets, type Assets } from './assets';
import { identityOf, makeFolder, writeDurably } from './durable';
import { isExpected, unlessMissing } from './errors';
import { EXTENSION, readCampaign, serialise } from './format';
import { lock } from './lock';
import { freePath, keyOf, safeName } from './names';
import type { Known, Settings } from './settings';

/** Real ids, time and dice. */
export const realWorld = (id: string = randomUUID()): World => ({
  id,
  now: new Date(),
  die: (sides) => randomInt(1, sides + 1),
});

/** Writes a new campaign file, its images first. It never replaces a file. */
export async function writeNew(
  file: string,
  ledger: CampaignLedger,
  assets: Assets = new Map(),
): Promise<void> {
  const guard = async (): Promise<void> => {
    if (await unlessMissing(fs.lstat(file)))
      refuse(`${basename(file)} exists already, and Grimoire does not write over it.`);
  };
  await guard();
  await writeAssets({ file, id: ledger.id }, assets);
  await writeDurably(file, serialise(ledger), { guard });
}

/** The same play as a campaign of its own: a new id, and a word after its name to tell them apart. */
export function fork(
  { entries, state: { name, systems, units } }: CampaignLedger,
  suffix: string,
): CampaignLedger {
  const copy = new CampaignLedger(randomUUID(), [...entries]);
  runCommand(copy, 'campaign.setup', { name: asName(`${name} (${suffix})`), systems, units }, realWorld());
  return copy;
}

const TRASH = 'Trash';

/** The campaigns in the library folder and its trash, those in its earlier folders, and those opened from elsewhere. */
export class Library {
  constructor(
    public folder: string,
    /** Named at launch, and so neither chosen nor changed on Home. */
    readonly fixed: boolean,
    private readonly settings: Settings,
  ) {}

  private get folders(): string[] {
    return [this.folder, ...(this.fixed ? [] : this.settings.data.earlierLibraries)];
  }

  /** New campaigns go to `folder` from now on. No file is moved, so none can be lost on the way. */
  async relocate(folder: string): Promise<void> {
    await fs.access(folder, fs.constants.W_OK);
    const earlierLibraries = this.folders.filter((each) => each !== folder);
    this.folder = folder;
    await this.settings.set({ library: folder, earlierLibraries });
  }

  get known(): Known[] {
    return this.settings.data.known;
  }

  async list(): Promise<Listing[]> {
    const listings = await Promise.all((await this.files()).map((file) => this.describe(file)));
    await this.settings.set({});
    return listings.flat().sort((a, b) => b.modified - a.modified);
  }

  async has(campaignId: string): Promise<boolean> {
    const keys = (await this.list()).filter(({ place }) => place !== 'missing').map(({ key }) => key);
    return this.known.some(({ id, file }) => id === campaignId && keys.includes(keyOf(file)));
  }

  async pathOf(key: string): Promise<string> {
    return (
      (await this.files()).find((file) => keyOf(file) === key) ??
      refuse('That campaign is no longer in the library.')
    );
  }

  async remember(file: string, ledger: CampaignLedger): Promise<void> {
    this.note(file, ledger, '');
    await this.settings.set({});
  }

  async add(ledger: CampaignLedger, assets?: Assets): Promise<string> {
    await makeFolder(this.folder);
    const file = await freePath(this.folder, ledger.state.name, EXTENSION);
    await writeNew(file, ledger, assets);
    return file;
  }

  /** Adds a fork of a campaign, with the images that are beside `file`. */
  async addFork(ledger: CampaignLedger, file: string, suffix: string): Promise<string> {
    return this.add(fork(ledger, suffix), await readAssets({ file, id: ledger.id }, ledger.entries));
  }

  /** Keeps a file that cannot be read, as it is. */
  async addBytes(name: string, bytes: Uint8Array): Promise<void> {
    await makeFolder(this.folder);
    await writeDurably(await freePath(this.folder, name, EXTENSION), [bytes]);
  }

  async rename(file: string, name: string): Promise<void> {
    if (basename(file, EXTENSION) !== safeName(name)) await this.move(file, dirname(file), name);
  }

  /** Images stay where they are, so a restored campaign finds them. A missing file, or one from elsewhere, only leaves the list. */
  async setTrashed(file: string, trashed: boolean): Promise<void> {
    const folder = this.folderHolding(file);
    if (folder && (await unlessMissing(fs.lstat(file))))
      await this.move(file, trashed ? join(folder, TRASH) : folder, basename(file, EXTENSION));
    else await this.settings.set({ known: this.known.filter((each) => each.file !== file) });
  }

  private async move(file: string, folder: string, name: string): Promise<void> {
    const release = await lock(file);
    try {
      await makeFolder(folder);
      const to = await freePath(folder, name, EXTENSION);
      await fs.rename(file, to);
      await this.settings.set({
        known: this.known.map((each) => (each.file === file ? { ...each, file: to } : each)),
      });
    } finally {
      await release();
    }
  }

  private async files(): Promise<string[]> {
    const inside = async (folder: string): Promise<string[]> =>
      ((await unlessMissing(fs.readdir(folder))) ?? [])
        .filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.'))
        .map((name) => join(folder, name));
    const remembered = this.known
      .filter(({ file, library }) => this.folders.includes(library) && this.placeOf(file) !== 'trash')
      .map(({ file }) => file);
    const held = this.folders.map(async (folder) => {
      const files = Promise.all([inside(folder), inside(join(folder, TRASH))]);
      // An earlier folder may be on a disk that is gone. Its campaigns are then listed as missing.
      return (await (folder === this.folder ? files : files.catch(() => []))).flat();
    });
    return distinct([...(await Promise.all(held)).flat(), ...remembered]);
  }

  private note(file: string, { id, state, live }: CampaignLedger, identity: string): Known {
    const party = [...state.characters.values()]
      .filter(({ npc, retired }) => !npc && !retired)
      .map(({ name }) => name);
    const summary = [
      plural(live.at(-1)?.session ?? 1, 'session'),
      party.join(', ') || 'no characters yet',
    ].join(' · ');
    const known = { file, id, name: state.name, summary, identity, library: this.folder };
    this.settings.data.known = [...this.known.filter((each) => each.file !== file), known];
    return known;
  }

  private folderHolding(file: string): string | undefined {
    return this.folders.find((folder) => [folder, join(folder, TRASH)].includes(dirname(file)));
  }

  private placeOf(file: string): Listing['place'] {
    const folder = this.folderHolding(file);
    if (!folder) return 'elsewhere';
    if (folder !== dirname(file)) return 'trash';
    return folder === this.folder ? 'library' : 'earlier';
  }

  private async describe(path: string): Promise<Listing[]> {
    const stats = await fs.stat(path, { bigint: true }).catch(() => null);
    if (!stats?.isFile()) {
      const summary = 'Its file is not there. Open it to see whether it has a backup.';
      const gone = this.known.filter(({ file }) => file === path);
      return gone.map(({ name }) => ({
        key: keyOf(path),
        name,
        summary,
        file: basename(path),
        modified: 0,
        place: 'missing',
      }));
    }
    const identity = identityOf(stats);
    let shown: Pick<Known, 'name' | 'summary'> | undefined = this.known.find(
      (each) => each.file === path && each.identity === identity,
    );
    try {
      shown ??= this.note(path, await readCampaign(path), identity);
    } catch (error) {
      if (!isExpected(error)) throw error;
      shown = { name: basename(path, EXTENSION), summary: 'Cannot be read. Open it to see why.' };
    }
    const { name, summary } = shown;
    const place = this.placeOf(path);
    return [
      { key: keyOf(path), name, summary, file: basename(path), modified: Number(stats.mtimeMs), place },
    ];
  }
}
