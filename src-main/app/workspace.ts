import { EventEmitter } from 'node:events';
import { join, resolve } from 'node:path';
import { Queue } from '#shared/queue';
import { refuse } from '#shared/result';
import type { Snapshot } from '#shared/views/app';
import type { ResultView } from '#shared/views/result';
import type { StoredCopy } from '../storage/copies';
import { Drafts } from '../storage/drafts';
import { causeOf, isExpected } from '../storage/errors';
import { Library } from '../storage/library';
import { OpenCampaign } from '../storage/open-campaign';
import { Settings } from '../storage/settings';
import { safeKeepingIn, type SafeKeeping } from '../storage/safe-keeping';
import type { Folders } from './folders';
import type { Host } from './host';
import { Offers } from './offers';
import type { Phones } from './phones/phones';
import { PlayersScreen } from './players-screen';
import { Replies } from './replies';
import { snapshotOf } from './snapshot';
import { diagnose, unsavedIn, type Diagnosis, type Unsaved } from './trouble';
import { Upkeep } from './upkeep';

/** An opening that is over sooner shows no progress. */
const PATIENCE_MS = 300;

/** The running app. It opens and closes campaigns, and has the one queue in which anything changes. */
export class Workspace {
  readonly library: Library;
  readonly safeKeeping: SafeKeeping;
  readonly players: PlayersScreen;
  readonly offers = new Offers();
  readonly drafts: Drafts;
  readonly replies = new Replies();
  /** `changed` carries the new revision, and `cast` the result of one that is yet to be saved. */
  readonly events = new EventEmitter<{
    changed: [number];
    cast: [ResultView];
    opening: [number];
  }>().setMaxListeners(0);
  current: OpenCampaign | null = null;
  /** `null` while the phones are off. They go off with the campaign that they were invited to. */
  phones: Phones | null = null;
  trouble: Diagnosis | null = null;
  /** The rescue copies that are on offer. */
  rescues: StoredCopy[] = [];
  private upkeep: Upkeep | null = null;
  private revision = 0;
  private readonly queue = new Queue();

  private constructor(
    readonly host: Host,
    readonly settings: Settings,
    readonly folders: Folders,
  ) {
    const { library, documents, data } = folders;
    const folder = library ?? (settings.data.library ??= join(documents(), 'Grimoire'));
    this.library = new Library(folder, !!library, settings);
    this.players = new PlayersScreen(settings, this.offers);
    this.drafts = new Drafts(data);
    this.safeKeeping = safeKeepingIn(data);
  }

  static async start(host: Host, folders: Folders): Promise<Workspace> {
    const workspace = new Workspace(host, await Settings.load(join(folders.data, 'settings.json')), folders);
    await workspace.findRescues();
    return workspace;
  }

  get campaign(): OpenCampaign {
    return this.current ?? refuse('No campaign is open.');
  }

  get unsaved(): Unsaved | null {
    return this.current && unsavedIn(this.current.status);
  }

  /** Settles once the open campaign is ready to save and search without delay. */
  get warm(): Promise<void> {
    return this.upkeep?.warm ?? Promise.resolve();
  }

  enqueue<T>(job: () => T | Promise<T>): Promise<T> {
    return this.queue.run(job);
  }

  /** Runs a change in its turn, tells every window, and answers with the new state of things. */
  change(job: () => unknown): Promise<Snapshot> {
    return this.enqueue(async () => {
      await this.followingFile(job);
      this.announce();
      return this.snapshot();
    });
  }

  snapshot(): Snapshot {
    return snapshotOf(this, this.revision);
  }

  /** Opens a file in place of the open campaign. If it cannot be opened, that one stays, and `trouble` says why. */
  async open(path: string): Promise<void> {
    const file = resolve(path);
    this.trouble = null;
    if (await this.current?.is(file)) return;
    this.refuseIfPlayWouldBeLost();
    const opened = await this.tryToOpen(file);
    if (!opened) return;
    await this.close();
    this.current = opened;
    await this.library.remember(file, opened.ledger);
    this.upkeep = new Upkeep(opened, (job) => this.quietly(opened, job));
  }

  async close(): Promise<void> {
    this.refuseIfPlayWouldBeLost();
    await this.release();
    await this.findRescues();
  }

  /** Lets go of the campaign whatever its state. */
  async release(): Promise<void> {
    const { current } = this;
    this.upkeep?.stop();
    this.dismissPhones();
    await this.followingFile(() => current?.close());
    await this.drafts.written;
    if (current?.status.state === 'saved') await this.noteForHome(current);
    this.offers.clear();
    this.players.previously = null;
    this.current = null;
  }

  dismissPhones(): void {
    this.phones?.close();
    this.phones = null;
    this.offers.keepWindow();
  }

  /** Rescue copies from earlier runs; the open campaign's own is not on offer. */
  async findRescues(): Promise<StoredCopy[]> {
    const all = await this.safeKeeping.rescues.all().catch(() => []);
    this.rescues = all.filter(({ file }) => file !== this.current?.copies.rescueFile);
    return this.rescues;
  }

  private async tryToOpen(file: string): Promise<OpenCampaign | null> {
    const started = performance.now();
    const progress = (share: number): void => {
      if (performance.now() - started > PATIENCE_MS) this.events.emit('opening', share);
    };
    try {
      return await OpenCampaign.open(file, this.safeKeeping, { near: this.library.folders, progress });
    } catch (error) {
      if (!isExpected(error)) throw error;
      this.trouble = await diagnose(file, causeOf(error), this.library, this.safeKeeping);
      return null;
    }
  }

  /** Notes where the story stopped, under each path that leads to the file, so that Home need not read it again. */
  private async noteForHome(campaign: OpenCampaign): Promise<void> {
    const files = this.library.known.map(({ file }) => file);
    const isSameFile = await Promise.all(files.map((file) => campaign.is(file)));
    for (const [index, file] of files.entries())
      if (isSameFile[index]) await this.library.remember(file, campaign.ledger);
  }

  private announce(): void {
    this.events.emit('changed', ++this.revision);
    this.phones?.nudgeSoon();
  }

  /** Keeps the library's list true if the open file turns out to have been moved. */
  private async followingFile(job: () => unknown): Promise<void> {
    const { current } = this;
    const before = current?.file;
    await job();
    if (current && before && current.file !== before) await this.library.moved(before, current.file);
  }

  /** Does work that no one asked for in its turn, and tells the windows only if it changed how the campaign is kept. */
  private quietly(campaign: OpenCampaign, job: () => unknown): Promise<void> {
    const keeping = (): string => JSON.stringify([campaign.status, campaign.file, campaign.copies.problem]);
    return this.enqueue(async () => {
      const before = keeping();
      await this.followingFile(job);
      if (keeping() !== before) this.announce();
    });
  }

  private refuseIfPlayWouldBeLost(): void {
    const { unsaved } = this;
    if (unsaved && !unsaved.rescued) refuse(`${unsaved.warning} Save it elsewhere first.`);
  }
}
