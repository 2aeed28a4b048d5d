/** Every way back from a failed save, a conflict or a damaged file. None of them destroys a version. */
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { attempt, refuse } from '#shared/result';
import { CampaignLedger } from '../campaign/campaign-ledger';
import { sharedLength } from '../storage/adapter';
import { readAssets } from '../storage/assets';
import type { StoredCopy } from '../storage/copies';
import { causeOf } from '../storage/errors';
import { EXTENSION, ledgerOf, parseCampaign, readCampaign } from '../storage/format';
import { writeNew } from '../storage/library';
import { keyOf, safeName } from '../storage/names';
import { chooseDestination } from './file-dialogs';
import { deliverBundle } from './output-services';
import type { Services } from './services';
import type { Workspace } from './workspace';

const byKey = (copies: StoredCopy[], key: string): StoredCopy =>
  copies.find(({ file }) => keyOf(file) === key) ?? refuse('That copy is no longer there.');

const readCopy = ({ file }: StoredCopy): Promise<CampaignLedger> =>
  readCampaign(file).catch((error: unknown) => refuse(`That copy cannot be opened. ${causeOf(error)}`));

/** A rescue copy goes back into its own file when it only adds to it. Otherwise it becomes a campaign beside it. */
async function recover(app: Workspace, rescued: CampaignLedger): Promise<void> {
  const home = app.library.known.findLast(({ id }) => id === rescued.id)?.file;
  if (home) await app.open(home);
  app.trouble = null;
  const campaign = app.current?.ledger.id === rescued.id ? app.current : null;
  if (campaign) {
    const shared = sharedLength(campaign.ledger.entries, rescued.entries);
    if (shared === rescued.entries.length) return;
    if (shared === campaign.ledger.entries.length) return campaign.replaceWith(rescued);
  }
  await app.open(await app.library.addFork(rescued, home ?? app.library.folder, 'rescued'));
}

export const recoveryServices = {
  'trouble.resolve': ({ use }, app) =>
    app.change(async () => {
      const { trouble } = app;
      if (trouble && use !== 'nothing') {
        const ledger =
          use === 'backup'
            ? await readCopy(trouble.backup ?? refuse('There is no backup of it.'))
            : new CampaignLedger(
                trouble.id ?? 'unknown',
                trouble.sound.length > 0 ? trouble.sound : refuse('No entry of it can be read.'),
              );
        await app.open(
          await app.library.addFork(ledger, trouble.file, use === 'backup' ? 'from backup' : 'recovered'),
        );
      } else app.trouble = null;
    }),

  'rescue.resolve': ({ key, recover: wanted }, app) =>
    app.change(async () => {
      const copy = byKey(await app.findRescues(), key);
      if (wanted) await recover(app, await readCopy(copy));
      await app.vault.backups.add(copy.campaignId, [await fs.readFile(copy.file)], copy.entries, true);
      await fs.rm(copy.file);
      await app.findRescues();
    }),

  'save.retry': (_, app) => app.change(() => app.campaign.save()),

  async 'save.elsewhere'(_, app) {
    if (app.host.kind === 'browser') return deliverBundle(app).catch(() => deliverBundle(app, false));
    const file = await chooseDestination(
      app,
      app.host,
      `${safeName(app.campaign.ledger.state.name)}${EXTENSION}`,
    );
    if (!file) return { how: 'done' };
    await app.change(async () => {
      const old = app.campaign;
      const { id, entries } = old.ledger;
      // The images are on the disk that failed. The play matters more, and a scene says when its image is missing.
      await writeNew(
        file,
        old.ledger,
        await readAssets({ file: old.file, id }, entries).catch(() => undefined),
      );
      await old.dropRescue();
      await app.release();
      await app.open(file);
    });
    return { how: 'saved', file: basename(file) };
  },

  'save.resolve': ({ keep }, app) =>
    app.change(async () => {
      const { campaign } = app;
      const { bytes } = campaign.otherVersion ?? refuse('There is no conflict to settle.');
      const theirs = attempt(() => ledgerOf(parseCampaign(bytes)));
      if (keep === 'theirs') {
        const ledger = theirs.ok
          ? theirs.value
          : refuse(`The other version cannot be opened. ${theirs.reason}`);
        await app.library.addFork(campaign.ledger, campaign.file, 'my version');
        campaign.supersedeOther();
        return campaign.replaceWith(ledger);
      }
      if (theirs.ok) await app.library.addFork(theirs.value, campaign.file, 'other version');
      else await app.library.addBytes(`${campaign.ledger.state.name} (other version)`, bytes);
      campaign.supersedeOther();
      return campaign.save();
    }),

  'backups.list': (_, app) =>
    app.enqueue(async () =>
      (await app.vault.backups.of(app.campaign.ledger.id)).map((copy) => app.describe(copy)),
    ),

  'backups.restore': ({ key }, app) =>
    app.change(async () => {
      const { campaign } = app;
      await campaign.replaceWith(await readCopy(byKey(await app.vault.backups.of(campaign.ledger.id), key)));
    }),
} satisfies Partial<Services>;
