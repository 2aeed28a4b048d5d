/** All that leaves the app: exports, bundles, rule packs and the player window. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { zipSync } from 'fflate';
import type { Input } from '#shared/contract';
import { joined, plural } from '#shared/format/text';
import type { ExportRequest } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import type { Delivery, ExportPreview } from '#shared/views/app';
import type { Chronicle } from '../campaign/chronicle/chronicle';
import { chronicleFor } from '../campaign/history/chronicles';
import { isAnyBehindCurtain } from '../campaign/players/news';
import { writeRulePack } from '../campaign/house-rules/pack';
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
import type { Desktop } from './host';
import { record } from './recording';
import type { Services } from './services';
import type { Workspace } from './workspace';

/** Saves or downloads a file, whose name is the campaign's followed by `ending`. */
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
  const assets = await readAssets([{ file, id: ledger.id }], withImages ? ledger.entries : []);
  return deliver(app, ' campaign.zip', writeBundle(chunks, assets));
}

const chronicleOf = (app: Workspace, players: boolean): Chronicle =>
  chronicleFor(app.campaign.ledger, players);

const EXTENSIONS: Partial<Record<ExportRequest['format'], string>> = { sheets: 'html', chat: 'txt' };

/** A character is named from the chronicle, so that a players' file bears no name that they have not heard. */
function subjectOf(chronicle: Chronicle, { format, session, characterId }: ExportRequest): string {
  if (format === 'sheets') {
    const character = chronicle.characters().find(({ id }) => id === characterId);
    return character ? safeName(character.name) : 'sheets';
  }
  if (session !== null) return `session ${session}`;
  return format === 'chat' ? 'recap' : 'log';
}

/** What follows the campaign's name in the name of an export's file. */
const endingOf = (chronicle: Chronicle, request: ExportRequest, extension: string): string =>
  ` ${joined([subjectOf(chronicle, request), request.players && 'for players'], ' ')}.${extension}`;

/** The notes are in a folder named for this moment, so that unzipping them never replaces anyone's own. */
function deliverZippedVault(app: Workspace, players: boolean): Promise<Delivery> {
  const ending = ` vault${players ? ' for players' : ''}`;
  // Sweden writes a date as YYYY-MM-DD, which sorts.
  const madeAt = new Date().toLocaleString('sv-SE').replaceAll(':', '.');
  const folder = `${safeName(app.campaign.ledger.state.name)}${ending} ${madeAt}`;
  const texts = Object.entries(vaultTexts(chronicleOf(app, players)));
  const files = texts.map(([name, text]) => [`${folder}/${name}`, Buffer.from(text)]);
  return deliver(app, `${ending}.zip`, zipSync(Object.fromEntries(files)));
}

/** A campaign has two vaults, the Director's and the players', and the settings keep a folder for each. */
const vaultKey = (app: Workspace, players: boolean): string =>
  `${app.campaign.ledger.id} ${players ? 'players' : 'director'}`;

/** The folder of a vault's last update, if it is still there. */
async function lastVaultFolder(app: Workspace, players: boolean): Promise<string | undefined> {
  const folder = app.settings.data.vaults[vaultKey(app, players)];
  const isThere = folder && (await fs.stat(folder).catch(() => null));
  return isThere ? folder : undefined;
}

const MOST_NAMED_IN_A_NOTICE = 5;

async function deliverVault(
  app: Workspace,
  desktop: Desktop,
  { players, choose }: Input<'export.vault'>,
): Promise<Delivery> {
  const { settings, folders } = app;
  // Another campaign may have been opened by the time that a folder is picked.
  const { ledger } = app.campaign;
  const key = vaultKey(app, players);
  const last = await lastVaultFolder(app, players);
  const title = players ? 'Choose a folder for the players’ vault' : 'Choose a folder for your vault';
  const folder = last && !choose ? last : await desktop.pickFolder(last ?? folders.documents(), title);
  if (!folder) return { how: 'done' };
  const { count, copies } = await app
    .enqueue(() => updateVault(folder, chronicleFor(ledger, players), folders.data))
    .catch((error: unknown) => refuse(`${basename(folder)} was not updated. ${causeOf(error)}`));
  if (folder !== last)
    await app.change(() => settings.set({ vaults: { ...settings.data.vaults, [key]: folder } }));
  const saved = `${plural(count, 'note')} in ${basename(folder)}`;
  if (!copies) return { how: 'saved', file: saved };
  return { how: 'saved', file: `${saved}. ${describeCopies(copies, MOST_NAMED_IN_A_NOTICE)}`, copies };
}

export const outputServices = {
  async 'export.preview'(request, app): Promise<ExportPreview> {
    const preview = previewLog(chronicleOf(app, request.players), request);
    if (request.format !== 'vault' || app.host.kind === 'browser') return preview;
    return { ...preview, vaultFolder: await lastVaultFolder(app, request.players) };
  },

  async 'export.copy'(request, app) {
    const text = exportLog(chronicleOf(app, request.players), request);
    if (app.host.kind === 'electron') await app.host.copy(text);
    return text;
  },

  'export.save'(request, app) {
    const chronicle = chronicleOf(app, request.players);
    const ending = endingOf(chronicle, request, EXTENSIONS[request.format] ?? request.format);
    return deliver(app, ending, exportLog(chronicle, request));
  },

  async 'export.pdf'(request, app) {
    const chronicle = chronicleOf(app, request.players);
    const html = exportLog(chronicle, {
      ...request,
      format: request.format === 'sheets' ? 'sheets' : 'html',
    });
    if (app.host.kind === 'browser') return { how: 'print', html };
    return deliver(app, endingOf(chronicle, request, 'pdf'), await app.host.printToPdf(html));
  },

  'export.vault': (request, app) =>
    app.host.kind === 'browser'
      ? deliverZippedVault(app, request.players)
      : deliverVault(app, app.host, request),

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
