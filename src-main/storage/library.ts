import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { countBy } from 'es-toolkit';
import { comparable, distinct } from '#shared/format/text';
import { refuse } from '#shared/result';
import type { Listing } from '#shared/views/app';
import type { CampaignLedger, ReadonlyCampaign } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { readAssets, type Assets } from './assets';
import { identityOf, makeFolder, renameWithRetries, writeDurably } from './durable';
import { causeOf, isExpected, unlessMissing } from './errors';
import { EXTENSION, idIn, readCampaign } from './format';
import { FileLock } from './lock';
import { freePath, keyOf, safeName } from './names';
import { fork, freeSuffix, writeNew } from './new-file';
import type { Known, Settings } from './settings';
import { stopOf } from './stop';

/** A larger file is not read just to be listed. */
const MOST_LISTED_BYTES = 256 * 1024;
/** A larger one still is read only to be opened, as that would hold up the app. */
const MOST_READ_BYTES = 32 * 1024 * 1024;

const TRASH = 'Trash';
const MISSING = 'Its file is not there. Open it to see whether it has a backup.';

const identityAt = (file: string): Promise<string> =>
  fs.stat(file, { bigint: true }).then(identityOf, () => '');

/** Keeps `whereabouts` only for namesakes and files outside the library. Copies made by hand share an id, so go by key. */
function toldApart(listings: Listing[]): Listing[] {
  const shelfName = ({ name, place }: Listing): string => `${place === 'trash'} ${comparable(name)}`;
  const names = countBy(listings, shelfName);
  const ids = countBy(listings, ({ id }) => `id ${id}`);
  return listings.map((each) => {
    const isPlain = names[shelfName(each)] === 1 && (each.place === 'library' || each.place === 'trash');
    return {
      ...each,
      id: ids[`id ${each.id}`] === 1 ? each.id : each.key,
      whereabouts: isPlain ? null : each.whereabouts,
    };
  });
}

/** The campaigns in the library folder and its trash, those in its earlier folders, and those opened from elsewhere. */
export class Library {
  constructor(
    public folder: string,
    /** Named at launch, and so neither chosen nor changed on Home. */
    readonly fixed: boolean,
    private readonly settings: Settings,
  ) {}

  get folders(): string[] {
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
    const listings = await this.listings();
    await this.settings.set({});
    return toldApart(listings).sort((a, b) => b.modified - a.modified);
  }

  /** The listed files that have this id. */
  async filesOf(campaignId: string): Promise<string[]> {
    const files = await this.files();
    const ids = await Promise.all(files.map(idIn));
    return files.filter((_, index) => ids[index] === campaignId);
  }

  async pathOf(key: string): Promise<string> {
    return (
      (await this.files()).find((file) => keyOf(file) === key) ??
      refuse('That campaign is no longer in the library.')
    );
  }

  /** The path by which a file is listed, which may be a link to it. */
  async listedAs(realPath: string): Promise<string> {
    const files = await this.files();
    if (files.includes(realPath)) return realPath;
    const targets = await Promise.all(files.map((file) => fs.realpath(file).catch(() => null)));
    return files[targets.indexOf(realPath)] ?? realPath;
  }

  async remember(file: string, ledger: CampaignLedger): Promise<void> {
    this.note(file, ledger, await identityAt(file));
    await this.settings.set({});
  }

  /** Reads a file that was too long to be read for the list. The step that it returns notes it, if it is still as it was. */
  async read(file: string): Promise<() => Promise<void>> {
    const identity = await identityAt(file);
    const ledger = await readCampaign(file);
    return async () => {
      if (identity === (await identityAt(file))) await this.remember(file, ledger);
    };
  }

  /** Follows a file that has been moved. */
  async moved(from: string, to: string): Promise<void> {
    await this.settings.set({
      known: this.known.map((each) => (each.file === from ? { ...each, file: to } : each)),
    });
  }

  async add(ledger: CampaignLedger, assets?: Assets): Promise<string> {
    await makeFolder(this.folder);
    const file = await freePath(this.folder, ledger.state.name, EXTENSION);
    await writeNew(file, ledger, assets);
    return file;
  }

  /** A fork with a name that no listed campaign has. */
  async forkOf(entries: readonly Entry[], suffix: string): Promise<CampaignLedger> {
    const names = (await this.listings()).map(({ name }) => name);
    return fork(entries, freeSuffix(entries, suffix, names));
  }

  /** Adds a fork of a campaign, with the images that are beside `file`. */
  async addFork(
    { id, entries }: Pick<ReadonlyCampaign, 'id' | 'entries'>,
    file: string,
    suffix: string,
  ): Promise<string> {
    return this.add(await this.forkOf(entries, suffix), await readAssets([{ file, id }], entries));
  }

  /** Keeps a file that cannot be read, as it is. */
  async addBytes(name: string, bytes: Uint8Array): Promise<void> {
    await makeFolder(this.folder);
    await writeDurably(await freePath(this.folder, name, EXTENSION), [bytes]);
  }

  /** Gives a file the name that suits a campaign's, and returns its path. The caller holds its lock. */
  async rename(file: string, name: string): Promise<string> {
    return basename(file, EXTENSION) === safeName(name) ? file : this.move(file, dirname(file), name);
  }

  /** Images stay where they are, so a restored campaign finds them. A missing file, or one from elsewhere, only leaves the list. */
  async setTrashed(file: string, trashed: boolean): Promise<void> {
    const folder = this.folderHolding(file);
    if (!folder || !(await unlessMissing(fs.lstat(file)))) {
      await this.settings.set({ known: this.known.filter((each) => each.file !== file) });
      return;
    }
    const lock = await FileLock.take(await fs.realpath(file));
    try {
      await this.move(file, trashed ? join(folder, TRASH) : folder, basename(file, EXTENSION));
    } finally {
      await lock.release();
    }
  }

  private async move(file: string, folder: string, name: string): Promise<string> {
    await makeFolder(folder);
    const to = await freePath(folder, name, EXTENSION, file);
    await renameWithRetries(file, to);
    await this.moved(file, to);
    return to;
  }

  private async listings(): Promise<Listing[]> {
    const files = await this.files();
    return (await Promise.all(files.map((file) => this.describe(file)))).flat();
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

  private note(file: string, ledger: CampaignLedger, identity: string): Known {
    const { id, state } = ledger;
    const known = { file, id, name: state.name, stop: stopOf(ledger), identity, library: this.folder };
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

  private async describe(file: string): Promise<Listing[]> {
    const known = this.known.find((each) => each.file === file);
    const listing: Listing = {
      key: keyOf(file),
      id: known?.id ?? keyOf(file),
      name: known?.name ?? basename(file, EXTENSION),
      file: basename(file),
      modified: 0,
      stop: known?.stop ?? null,
      isUnread: false,
      problem: null,
      place: this.placeOf(file),
      whereabouts:
        dirname(file) === this.folder ? basename(file) : join(basename(dirname(file)), basename(file)),
    };
    try {
      const stats = await unlessMissing(fs.stat(file, { bigint: true }));
      if (!stats?.isFile()) return known ? [{ ...listing, place: 'missing', problem: MISSING }] : [];
      listing.modified = Number(stats.mtimeMs);
      const identity = identityOf(stats);
      if (known?.stop && known.identity === identity) return [listing];
      if (stats.size > MOST_LISTED_BYTES) return [{ ...listing, isUnread: stats.size <= MOST_READ_BYTES }];
      const { id, name, stop } = this.note(file, await readCampaign(file), identity);
      return [{ ...listing, id, name, stop }];
    } catch (error) {
      if (!isExpected(error)) throw error;
      return [{ ...listing, problem: `Cannot be read. ${causeOf(error)}` }];
    }
  }
}
