/** The files that a window may load, for both hosts. */
import fs from 'node:fs/promises';
import { extname, join } from 'node:path';
import { lookup } from 'mrmime';
import type { PlayersView } from '#shared/views/app';
import { STYLE_SOURCE } from '../export/page';
import { readAsset } from '../storage/assets';
import { unlessMissing } from '../storage/errors';
import { withoutMetadata } from '../storage/image-metadata';
import type { Role } from './host';
import type { Workspace } from './workspace';

export const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' ${STYLE_SOURCE}`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

interface Page {
  body: Uint8Array;
  type: string;
}

function picturesOn(view: PlayersView | null): (string | null | undefined)[] {
  const drawn = [...(view?.party ?? []), ...(view?.scene?.markers ?? [])];
  return [view?.scene?.image?.file, ...drawn.map(({ look }) => look?.portrait)];
}

/** The players get only the pictures that are on their screen, and nothing that one says of where it was taken. */
async function mapImage(
  { current, players, phones }: Workspace,
  role: Role | 'phone',
  name: string,
): Promise<Uint8Array | null> {
  if (role === 'phone') return phones?.picture.read(name) ?? null;
  if (!current) return null;
  if (role === 'players' && !picturesOn(players.view(current.ledger).view).includes(name)) return null;
  const image = await readAsset({ file: current.file, id: current.ledger.id }, name);
  return image && role === 'players' ? withoutMetadata(image, extname(name)) : image;
}

/** Where each page is built, within the renderer's folder. They share no file, so none can load another's. */
const BUILDS: Record<Role | 'phone', { folder: string; html: string }> = {
  director: { folder: '.', html: 'index.html' },
  players: { folder: 'players', html: 'players.html' },
  phone: { folder: 'phone', html: 'phone.html' },
};

/** `path` is relative to a window's root. Only the page, its own built assets and map images have one. */
export async function page(
  app: Workspace,
  role: Role | 'phone',
  rendererFolder: string,
  path: string,
): Promise<Page | null> {
  const [, folder, name = ''] = /^(assets|maps)\/(\w[\w.-]*)$/.exec(path) ?? [];
  if (path && !folder) return null;
  const build = BUILDS[role];
  const root = join(rendererFolder, build.folder);
  if (!path) {
    // The theme is in the page as it arrives, so that no other is painted first.
    const html = await fs.readFile(join(root, build.html), 'utf8');
    const themed = html.replace('<html', `<html data-theme="${app.settings.data.preferences.theme}"`);
    return { body: Buffer.from(themed), type: 'text/html' };
  }
  const body =
    folder === 'maps' ? await mapImage(app, role, name) : await unlessMissing(fs.readFile(join(root, path)));
  return body && { body, type: lookup(path) ?? 'application/octet-stream' };
}
