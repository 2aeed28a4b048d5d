/** Every way back from a failed save, a conflict or a damaged file. None of them destroys a version. */
import { basename, join } from 'node:path';
import { attempt, refuse } from '#shared/result';
import { CampaignLedger } from '../campaign/fold/campaign-ledger';
import { readAssets } from '../storage/assets';
import { sharedLength } from '../storage/conflict';
import { noteOf, removeCopy, type StoredCopy } from '../storage/copies';
import { causeOf } from '../storage/errors';
import { EXTENSION, ledgerOf, parseCampaign, readBytes, readCampaign } from '../storage/format';
import { keyOf, safeName } from '../storage/names';
import { writeNew } from '../storage/new-file';
import { chooseDestination } from './file-dialogs';
import { deliverBundle } from './output-services';
import { keepingFileNamed } from './renaming';
import type { Services } from './services';
import { describeCopy } from './snapshot';
import type { Diagnosis } from './trouble';
import type { Workspace } from './workspace';

const byKey = (copies: StoredCopy[], key: string): StoredCopy =>
  copies.find(({ file }) => keyOf(file) === key) ?? refuse('That copy is no longer there.');

const readCopy = ({ file }: StoredCopy): Promise<CampaignLedger> =>
  readCampaign(file).catch((error: unknown) => refuse(`That copy cannot be opened. ${causeOf(error)}`));

/** The ledger that is put in may give the campaign another name, which its file then takes. */
const replacePlay = ({ library, campaign }: Workspace, ledger: CampaignLedger, why: string): Promise<void> =>
  keepingFileNamed(library, campaign, null, () => campaign.replaceWith(ledger, why));

/** A rescue copy goes back into its own file when it only adds to it. Otherwise it becomes a campaign beside it. */
async function recover(app: Workspace, rescued: CampaignLedger): Promise<void> {
  const { safeKeeping, library } = app;
  const home =
    (await safeKeeping.owners.find(rescued.id, library.folders)) ?? (await library.filesOf(rescued.id))[0];
  if (home) await app.open(home);
  app.trouble = null;
  const campaign =
    app.current?.ledger.id === rescued.id && app.current.status.state !== 'readOnly' ? app.current : null;
  if (campaign) {
    const shared = sharedLength(campaign.ledger.entries, rescued.entries);
    if (shared === rescued.entries.length) return;
    if (shared === campaign.ledger.entries.length)
      return replacePlay(app, rescued, 'Before a rescue copy was recovered');
  }
  const lastKnown = library.known.findLast(({ id }) => id === rescued.id)?.file;
  // The path says only in which folder to look for its images.
  const imagesBeside = home ?? lastKnown ?? join(library.folder, 'gone');
  await app.open(await library.addFork(rescued, imagesBeside, 'rescued'));
}

/** Opens what is left of a damaged campaign as a new one, beside it. */
async function openRemains(app: Workspace, trouble: Diagnosis, fromBackup: boolean): Promise<void> {
  const { file, id, backup, sound } = trouble;
  if (fromBackup) {
    const ledger = await readCopy(backup ?? refuse('There is no backup of it.'));
    return app.open(await app.library.addFork(ledger, file, 'from backup'));
  }
  if (sound.length === 0) refuse('No entry of it can be read.');
  await app.open(await app.library.addFork(new CampaignLedger(id ?? 'unknown', sound), file, 'recovered'));
}

export const recoveryServices = {
  'trouble.resolve': ({ use }, app) =>
    app.change(async () => {
      if (app.trouble && use !== 'nothing') await openRemains(app, app.trouble, use === 'backup');
      else app.trouble = null;
    }),

  'rescue.resolve': ({ key, recover: wanted }, app) =>
    app.change(async () => {
      const copy = byKey(await app.findRescues(), key);
      if (wanted) await recover(app, await readCopy(copy));
      const { bytes, mode } = await readBytes(copy.file);
      await app.safeKeeping.backups.addIfNew({
        ...copy,
        ...(await noteOf(copy)),
        why: 'A rescue copy',
        chunks: [bytes],
        mode,
        kept: true,
      });
      await removeCopy(copy.file);
      await app.findRescues();
    }),

  'save.retry': (_, app) =>
    app.change(() => {
      const { campaign } = app;
      if (campaign.status.state === 'failed' && campaign.status.gone) campaign.supersede();
      return campaign.save();
    }),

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
      const images = await readAssets([{ file: old.file, id }], entries).catch(() => undefined);
      await writeNew(file, old.ledger, images);
      await app.release();
      await old.copies.dropRescue();
      await app.safeKeeping.owners.record(id, file);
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
        campaign.supersede();
        return replacePlay(app, ledger, 'Before going on with another version');
      }
      if (theirs.ok) await app.library.addFork(theirs.value, campaign.file, 'other version');
      else await app.library.addBytes(`${campaign.ledger.state.name} (other version)`, bytes);
      campaign.supersede();
      return campaign.save();
    }),

  'backups.list': (_, app) =>
    app.enqueue(async () =>
      Promise.all(
        (await app.safeKeeping.backups.of(app.campaign.ledger.id)).map(async (copy) => ({
          ...describeCopy(app.library, copy),
          ...(await noteOf(copy)),
        })),
      ),
    ),

  async 'backups.make'(_, app) {
    const snapshot = await app.change(() => {
      app.campaign.needWritable();
      return app.campaign.copies.backUp('Made by you');
    });
    const problem = snapshot.campaign?.backupProblem;
    return problem ? refuse(`No backup was made. ${problem}`) : snapshot;
  },

  'backups.restore': ({ key }, app) =>
    app.change(async () => {
      const backups = await app.safeKeeping.backups.of(app.campaign.ledger.id);
      await replacePlay(app, await readCopy(byKey(backups, key)), 'Before a backup was restored');
    }),
} satisfies Partial<Services>;
