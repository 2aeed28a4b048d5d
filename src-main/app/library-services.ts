import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { isBundle } from '#shared/bundle';
import { LIMITS, megabytes } from '#shared/limits';
import { attempt, refuse } from '#shared/result';
import { createCampaign } from '../campaign/run/commands';
import { branchAt } from '../campaign/run/branch';
import { sampleCampaign } from '../campaign/sample/sample';
import { sampleAssets } from '../campaign/sample/tavern';
import { tableView } from '../campaign/view/table';
import { readAssets } from '../storage/assets';
import { isBundleFile, readBundle } from '../storage/bundle';
import { ledgerOf, parseCampaign, readCampaign } from '../storage/format';
import { OpenCampaign } from '../storage/open-campaign';
import { chooseFile } from './file-dialogs';
import { renameCampaign } from './renaming';
import type { Services } from './services';
import type { Workspace } from './workspace';
import { realWorld } from './world';

/** Brings a campaign or a bundle into the library. One that is there already comes in as a copy beside it. */
async function bringIn(app: Workspace, fileName: string, bytes: Uint8Array): Promise<void> {
  const read = attempt(() =>
    isBundle(bytes) ? readBundle(bytes) : { ledger: ledgerOf(parseCampaign(bytes)), assets: undefined },
  );
  const { ledger, assets } = read.ok
    ? read.value
    : refuse(`${fileName} cannot be brought in. ${read.reason}`);
  const { id, entries } = ledger;
  const twins = await app.library.filesOf(id);
  const twinHomes = twins.map((file) => ({ file, id }));
  const images = new Map([...(await readAssets(twinHomes, entries)), ...(assets ?? [])]);
  const arrival = twins.length > 0 ? await app.library.forkOf(entries, 'brought in') : ledger;
  await app.open(await app.library.add(arrival, images));
}

/** A second sample is named as a copy, so that the two can be told apart. */
async function openSample(app: Workspace): Promise<void> {
  const sample = sampleCampaign(randomUUID(), new Date());
  const listings = await app.library.list();
  const hasNamesake = listings.some(({ name, place }) => place !== 'trash' && name === sample.state.name);
  const ledger = hasNamesake ? await app.library.forkOf(sample.entries, 'copy') : sample;
  await app.open(await app.library.add(ledger, sampleAssets()));
}

/** Opens a campaign where it is, or brings a bundle in. */
export async function openPath(app: Workspace, path: string): Promise<void> {
  if (!(await isBundleFile(path))) return app.open(path);
  if ((await fs.stat(path)).size > LIMITS.bundleBytes)
    refuse(`${basename(path)} is over ${megabytes(LIMITS.bundleBytes)}, the limit for a zipped campaign.`);
  return bringIn(app, basename(path), await fs.readFile(path));
}

/** The path of a listed campaign, which is closed first if it is open. */
async function closedPath(app: Workspace, key: string): Promise<string> {
  const file = await app.library.pathOf(key);
  if (await app.current?.is(file)) await app.close();
  return file;
}

async function renameClosed({ safeKeeping, library }: Workspace, file: string, name: string): Promise<void> {
  const campaign = await OpenCampaign.open(file, safeKeeping, { near: library.folders });
  try {
    const { systems, units } = campaign.ledger.state;
    await renameCampaign(library, campaign, file, name, async () => {
      await campaign.command('campaign.setup', { name, systems, units, was: null }, realWorld());
      await campaign.copies.dropRescue();
      if (campaign.status.state === 'failed') refuse(campaign.status.reason);
    });
  } finally {
    await campaign.close();
  }
}

export const libraryServices = {
  'library.list': (_, app) => app.enqueue(() => app.library.list()),

  // It is read outside the queue, so that opening a campaign never waits for it.
  'library.read': async ({ key }, app) => app.change(await app.library.read(await app.library.pathOf(key))),

  'library.characters': async ({ key }, app) =>
    tableView(await readCampaign(await app.library.pathOf(key))).characters,
  'library.create': (setup, app) =>
    app.change(async () => app.open(await app.library.add(createCampaign(randomUUID(), setup, realWorld())))),

  'library.sample': (_, app) => app.change(() => openSample(app)),

  'library.open': ({ key }, app) => app.change(async () => app.open(await app.library.pathOf(key))),

  async 'library.pick'(_, app) {
    const path =
      app.host.kind === 'electron'
        ? await chooseFile(app, app.host)
        : refuse('In a browser, bring the file in instead.');
    return app.change(() => path && openPath(app, path));
  },

  async 'library.relocate'(_, app) {
    const { host, library } = app;
    if (host.kind !== 'electron' || library.fixed)
      refuse('The library’s folder cannot be changed from here.');
    const folder = await host.pickFolder(library.folder, 'Choose the library’s folder');
    return app.change(() => folder && library.relocate(folder));
  },

  'library.import': ({ fileName, bytes }, app) => app.change(() => bringIn(app, fileName, bytes)),

  'library.rename': ({ key, name }, app) =>
    app.change(async () => renameClosed(app, await closedPath(app, key), name)),

  'library.duplicate': ({ key }, app) =>
    app.change(async () => {
      const file = await app.library.pathOf(key);
      await app.library.addFork(await readCampaign(file), file, 'copy');
    }),

  'library.trash': ({ key, trashed }, app) =>
    app.change(async () => app.library.setTrashed(await closedPath(app, key), trashed)),

  'campaign.copy': (_, app) =>
    app.change(async () =>
      app.open(await app.library.addFork(app.campaign.ledger, app.campaign.file, 'copy')),
    ),

  'campaign.branch': ({ entryId }, app) =>
    app.change(async () => {
      const { ledger, file } = app.campaign;
      await app.open(await app.library.addFork(branchAt(ledger, entryId, realWorld), file, 'branch'));
    }),

  'campaign.close': (_, app) => app.change(() => app.close()),
} satisfies Partial<Services>;
