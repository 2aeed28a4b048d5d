/** All that leaves the app: exports, bundles, rule packs and the player window. */
import { basename } from 'node:path';
import { joined } from '#shared/format';
import type { ExportRequest } from '#shared/model/ledger';
import type { Delivery } from '#shared/views/app';
import { makeOffer } from '../campaign/players/view';
import { writeRulePack } from '../campaign/rulebook/pack';
import { exportLog, previewLog } from '../export';
import { readAssets } from '../storage/assets';
import { writeBundle } from '../storage/bundle';
import { writeExport } from '../storage/export-file';
import { safeName } from '../storage/names';
import { chooseDestination } from './file-dialogs';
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
    ' bundle.zip',
    writeBundle(chunks, await readAssets([{ file, id: ledger.id }], withImages ? ledger.entries : [])),
  );
}

const logEnding = ({ session, players }: Omit<ExportRequest, 'format'>, extension: string): string =>
  ` ${joined([session === null ? 'log' : `session ${session}`, players && 'for players'], ' ')}.${extension}`;

export const outputServices = {
  'export.preview': (request, { campaign }) => previewLog(campaign.ledger, request),

  async 'export.copy'(request, { host, campaign }) {
    const text = exportLog(campaign.ledger, request);
    if (host.kind === 'browser') return { how: 'copy', text };
    await host.copy(text);
    return { how: 'copied' };
  },

  'export.save': (request, app) =>
    deliver(app, logEnding(request, request.format), exportLog(app.campaign.ledger, request)),

  async 'export.pdf'(request, app) {
    const html = exportLog(app.campaign.ledger, { ...request, format: 'html' });
    if (app.host.kind === 'browser') return { how: 'print', html };
    return deliver(app, logEnding(request, 'pdf'), await app.host.printToPdf(html));
  },

  'rules.export': (_, app) => deliver(app, ' rules.json', writeRulePack(app.campaign.ledger.state)),

  'campaign.bundle': (_, app) => deliverBundle(app),

  'campaign.reveal'(_, { host, campaign }) {
    if (host.kind === 'electron') host.reveal(campaign.file);
    return { how: 'done' };
  },

  'players.open': (_, { host }) => host.openPlayers(),

  'players.offer': ({ draft, plan }, app) =>
    app.change(() => (app.players.offer = draft && makeOffer(app.campaign.ledger, draft, plan))),

  'players.set': (change, app) =>
    app.change(() => app.settings.set({ playersScreen: { ...app.settings.data.playersScreen, ...change } })),

  'players.view': (_, { current, players }) => players.view(current?.ledger),
} satisfies Partial<Services>;
