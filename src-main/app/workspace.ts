import { EventEmitter } from 'node:events';
import { basename, join, resolve } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { refuse } from '#shared/result';
import type { Copy, Snapshot } from '#shared/views/app';
import type { ResultView } from '#shared/views/result';
import { extendIndex } from '../campaign/history/search';
import { tableView } from '../campaign/view';
import type { StoredCopy } from '../storage/copies';
import { Drafts } from '../storage/drafts';
import { causeOf, isExpected } from '../storage/errors';
import { Library } from '../storage/library';
import { keyOf } from '../storage/names';
import { OpenCampaign } from '../storage/open-campaign';
import { Settings } from '../storage/settings';
import { safeKeepingIn, type SafeKeeping } from '../storage/safe-keeping';
import type { Folders } from './folders';
import type { Host } from './host';
import { Offers } from './offers';
import type { Phones } from './phones/phones';
import { PlayersScreen } from './players-screen';
import { diagnose, type Diagnosis } from './trouble';

const WATCH_MS = 2_000;
/** An opening that is over sooner shows no progress. */
const PATIENCE_MS = 300;
const ANSWERS_KEPT = 20;
const ENTRIES_A_BREATH = 200;

/** The running app: its library, the open campaign, and the one queue in which anything changes. */
export class Workspace {
  readonly library: Library;
  readonly safeKeeping: SafeKeeping;
  readonly players: PlayersScreen;
  readonly offers = new Offers();
  readonly drafts: Drafts;
  /** `changed` carries the new revision, and `cast` the result of one that is yet to be saved. */
  readonly events = new EventEmitter<{
    changed: [number];
    cast: [ResultView];
    opening: [number];
  }>().setMaxListeners(0);
  current: OpenCampaign | null = null;
  /** `null` while they are off. They go off with the campaign that they were invited to. */
  phones: Phones | null = null;
  trouble: Diagnosis | null = null;
  /** Settles once the open campaign is ready to save and search without delay. */
  warm: Promise<void> = Promise.resolve();
  private rescues: StoredCopy[] = [];
  private readonly answers = new Map<string, unknown>();
  private revision = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private watcher: NodeJS.Timeout | undefined;

  private constructor(
    readonly host: Host,
    readonly settings: Settings,
    readonly folders: Folders,
  ) {
    const { library, documents, data } = folders;
    this.library = new Library(
      library ?? (settings.data.library ??= join(documents(), 'Grimoire')),
      !!library,
      settings,
    );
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

  /** What would be lost or left behind by quitting now, in words; `null` when all is saved. */
  get unsaved(): { warning: string; rescued: boolean } | null {
    const status = this.current?.status;
    if (!status || status.state === 'saved' || status.state === 'readOnly') return null;
    const cause = status.state === 'failed' ? status.reason : 'Something else changed the file.';
    const fate = status.rescued
      ? 'A rescue copy holds all your play, and the next start will offer it.'
      : 'No rescue copy could be made either.';
    return { warning: `The campaign is not saved. ${cause} ${fate}`, rescued: status.rescued };
  }

  enqueue<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A request that is sent again after a lost reply gets the first answer, and is not carried out twice. */
  once(request: string, job: () => unknown): unknown {
    if (!this.answers.has(request)) this.answers.set(request, job());
    const [oldest = ''] = this.answers.keys();
    if (this.answers.size > ANSWERS_KEPT) this.answers.delete(oldest);
    return this.answers.get(request);
  }

  /** Runs a change in its turn, tells every window, and answers with the new state of things. */
  change(job: () => unknown): Promise<Snapshot> {
    return this.enqueue(async () => {
      await this.following(job);
      this.announce();
      return this.snapshot();
    });
  }

  snapshot(): Snapshot {
    const { current, trouble } = this;
    return {
      revision: this.revision,
      host: this.host.kind,
      preferences: this.settings.data.preferences,
      library: { folder: this.library.folder, movable: this.host.kind === 'electron' && !this.library.fixed },
      players: this.players.status(),
      offers: this.offers.statuses(),
      phones: this.phones?.status() ?? null,
      rescues: this.rescues.map((copy) => this.describe(copy)),
      trouble: trouble && {
        file: basename(trouble.file),
        reason: trouble.reason,
        backup: trouble.backup && this.describe(trouble.backup),
        soundEntries: trouble.sound.length,
      },
      campaign: current && {
        table: tableView(current.ledger),
        save: current.status,
        backupProblem: current.copies.problem,
        file: basename(current.file),
      },
    };
  }

  describe({ file, campaignId, made, entries }: StoredCopy): Copy {
    const name = this.library.known.findLast(({ id }) => id === campaignId)?.name ?? 'A campaign';
    return { key: keyOf(file), name, made, entries };
  }

  /** Opens a file in place of the open campaign. If it cannot be opened, that one stays, and `trouble` says why. */
  async open(path: string): Promise<void> {
    const file = resolve(path);
    this.trouble = null;
    if (await this.current?.is(file)) return;
    this.mayClose();
    let opened: OpenCampaign;
    try {
      const started = performance.now();
      const progress = (share: number): unknown =>
        performance.now() - started > PATIENCE_MS && this.events.emit('opening', share);
      opened = await OpenCampaign.open(file, this.safeKeeping, { near: this.library.folders, progress });
    } catch (error) {
      if (!isExpected(error)) throw error;
      this.trouble = await diagnose(file, causeOf(error), this.library, this.safeKeeping);
      return;
    }
    await this.close();
    this.current = opened;
    await this.library.remember(file, opened.ledger);
    this.warm = this.warmUp(opened);
    this.keepWatch(opened);
  }

  async close(): Promise<void> {
    this.mayClose();
    await this.release();
    await this.findRescues();
  }

  /** Lets go of the campaign whatever its state. */
  async release(): Promise<void> {
    const { current } = this;
    clearTimeout(this.watcher);
    this.dismissPhones();
    await this.following(() => current?.close());
    await this.drafts.written;
    // So that Home need not read it again.
    const listed = await Promise.all(
      this.library.known.map(async ({ file }) => ((await current?.is(file)) ? [file] : [])),
    );
    if (current?.status.state === 'saved')
      for (const file of listed.flat()) await this.library.remember(file, current.ledger);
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

  private announce(): void {
    this.events.emit('changed', ++this.revision);
    this.phones?.nudgeSoon();
  }

  /** Keeps the library's list true if the open file turns out to have been moved. */
  private async following(job: () => unknown): Promise<void> {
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
      if (this.current === campaign) await this.following(job);
      if (keeping() !== before) this.announce();
    });
  }

  private keepWatch(campaign: OpenCampaign): void {
    this.watcher = setTimeout(async () => {
      await this.quietly(campaign, () => campaign.watch()).catch(console.error);
      if (this.current === campaign) this.keepWatch(campaign);
    }, WATCH_MS).unref();
  }

  private mayClose(): void {
    const { unsaved } = this;
    if (unsaved && !unsaved.rescued) refuse(`${unsaved.warning} Save it elsewhere first.`);
  }

  /** Work that can wait until the first view is up, done in pieces so that the Director never waits on it. */
  private async warmUp(campaign: OpenCampaign): Promise<void> {
    const inPieces = async (piece: () => boolean): Promise<void> => {
      do await breathe();
      while (this.current === campaign && !piece());
    };
    await inPieces(() => campaign.bytes.catchUp(ENTRIES_A_BREATH));
    await this.quietly(campaign, () => campaign.status.state !== 'readOnly' && campaign.copies.onOpening());
    await inPieces(() => extendIndex(campaign.ledger, ENTRIES_A_BREATH));
  }
}
