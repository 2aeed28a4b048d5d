/** All that leaves the app: exports, bundles, rule packs and the player window. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { zipSync } from 'fflate';
import type { Input } from '#shared/contract';
import { joined, plural } from '#shared/format';
import type { ExportRequest } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import type { Delivery } from '#shared/views/app';
import { bookFor } from '../campaign/books';
import type { ReadonlyCampaign } from '../campaign/campaign-ledger';
import { isAnyBehindCurtain } from '../campaign/players/news';
import { writeRulePack } from '../campaign/rulebook/pack';
import { exportLog, previewLog } from '../export';
import { vaultTexts } from '../export/vault';
import { describeCopies } from '../export/vault/copies';
import { updateVault } from '../export/vault/folder';
import { readAssets } from '../storage/assets';
import { writeBundle } from '../storage/bundle';
import { causeOf } from '../storage/errors';
import { writeExport } from '../storage/export-file';
import { safeName } from '../storage/names';
import { chooseDestination } from './file-dialogs';
import { record } from './recording';
import type { Services } from './services';
import type { Workspace } from './workspace';

async function deliver(app: Workspace, ending: string, content: string | Uint8Array): Promise<Delivery> {
  const { host, campaign } = app;
  const name = `${safeName(campaign.ledger.state.name)}${ending}`;
  if (host.kind === 'browser') return host.download(name, content);
  const file = await chooseDestination(app, host, name);
  if (!file) return { how: 'done' };
  await writeExport(file, content);
  return { how: 'saved', file: basename(file) };
}

export async function deliverBundle(app: Workspace, withImages = true): Promise<Delivery> {
  const { file, ledger, bytes } = app.campaign;
  const chunks = bytes.chunks();
  return deliver(
    app,
    ' campaign.zip',
    writeBundle(chunks, await readAssets([{ file, id: ledger.id }], withImages ? ledger.entries : [])),
  );
}

const EXTENSIONS: Partial<Record<ExportRequest['format'], string>> = { sheets: 'html', chat: 'txt' };

/** A file's name comes from the same book as its text. */
function subjectOf(
  ledger: ReadonlyCampaign,
  { format, session, characterId, players }: ExportRequest,
): string {
  if (format === 'sheets') {
    const character = bookFor(ledger, players)
      .characters()
      .find(({ id }) => id === characterId);
    return character ? safeName(character.name) : 'sheets';
  }
  if (session !== null) return `session ${session}`;
  return format === 'chat' ? 'recap' : 'log';
}

const logEnding = (
  ledger: ReadonlyCampaign,
  request: ExportRequest,
  extension = EXTENSIONS[request.format] ?? request.format,
): string => ` ${joined([subjectOf(ledger, request), request.players && 'for players'], ' ')}.${extension}`;

const MOST_NAMED_IN_A_NOTICE = 5;

async function deliverVault(app: Workspace, { players, choose }: Input<'export.vault'>): Promise<Delivery> {
  const {
    host,
    settings,
    campaign: { ledger },
  } = app;
  if (host.kind === 'browser') {
    // The notes are in a folder named for this moment, so that unzipping them never replaces anyone's own.
    const ending = ` vault${players ? ' for players' : ''}`;
    const madeAt = new Date().toLocaleString('sv-SE').replaceAll(':', '.');
    const folder = `${safeName(ledger.state.name)}${ending} ${madeAt}`;
    const texts = Object.entries(vaultTexts(bookFor(ledger, players)));
    const files = texts.map(([name, text]) => [`${folder}/${name}`, Buffer.from(text)]);
    return deliver(app, `${ending}.zip`, zipSync(Object.fromEntries(files)));
  }
  const key = `${ledger.id} ${players ? 'players' : 'director'}`;
  const last = settings.data.vaults[key];
  const isThere = !!last && !!(await fs.stat(last).catch(() => null));
  const folder = isThere && !choose ? last : await host.pickFolder(isThere ? last : app.folders.documents());
  if (!folder) return { how: 'done' };
  const { count, copies } = await app
    .enqueue(() => updateVault(folder, bookFor(ledger, players), app.folders.data))
    .catch((error: unknown) => refuse(`${basename(folder)} was not updated. ${causeOf(error)}`));
  await settings.set({ vaults: { ...settings.data.vaults, [key]: folder } });
  const saved = `${plural(count, 'note')} in ${basename(folder)}`;
  if (!copies) return { how: 'saved', file: saved };
  return { how: 'saved', file: `${saved}. ${describeCopies(copies, MOST_NAMED_IN_A_NOTICE)}`, copies };
}

export const outputServices = {
  'export.preview': (request, { campaign }) => previewLog(bookFor(campaign.ledger, request.players), request),

  async 'export.copy'(request, { host, campaign }) {
    const text = exportLog(bookFor(campaign.ledger, request.players), request);
    if (host.kind === 'electron') await host.copy(text);
    return text;
  },

  'export.save': (request, app) =>
    deliver(
      app,
      logEnding(app.campaign.ledger, request),
      exportLog(bookFor(app.campaign.ledger, request.players), request),
    ),

  async 'export.pdf'(request, app) {
    const html = exportLog(bookFor(app.campaign.ledger, request.players), {
      ...request,
      format: request.format === 'sheets' ? 'sheets' : 'html',
    });
    if (app.host.kind === 'browser') return { how: 'print', html };
    return deliver(app, logEnding(app.campaign.ledger, request, 'pdf'), await app.host.printToPdf(html));
  },

  'export.vault': (request, app) => deliverVault(app, request),
  'rules.export': (_, app) => deliver(app, ' rules.json', writeRulePack(app.campaign.ledger.state)),

  'campaign.bundle': (_, app) => deliverBundle(app),

  'campaign.reveal'(_, { host, campaign }) {
    if (host.kind === 'electron') host.reveal(campaign.file);
    return { how: 'done' };
  },

  'players.open'(_, { host }) {
    if (host.kind === 'browser') return refuse('In a browser, the page opens the player window itself.');
    host.openPlayers();
    return null;
  },

  'players.previously': ({ session }, app) => app.change(() => (app.players.previously = session)),

  'players.set': (change, app) =>
    app.change(async () => {
      const playersScreen = { ...app.settings.data.playersScreen, ...change };
      await app.settings.set({ playersScreen });
      const isUnveiled = !playersScreen.curtain && !!app.current && isAnyBehindCurtain(app.current.ledger);
      if (isUnveiled) await record(app, 'curtain.raise', {}, randomUUID());
    }),

  'players.frame': (frame, app) => app.change(() => app.players.frame.lead(app.campaign.ledger, frame)),
} satisfies Partial<Services>;
