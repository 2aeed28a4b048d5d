/** The phones' own listener. It serves their page and their calls, and nothing of the Director's. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { PHONES } from '#shared/limits';
import { refuse } from '#shared/result';
import type { PhoneListener } from '../../app/host';
import { page, SECURITY_HEADERS } from '../../app/pages';
import type { Workspace } from '../../app/workspace';
import { codeOf } from '../../storage/errors';
import { converse } from './connection';

/** A browser opens several sockets to load a page. */
const MOST_SOCKETS = 8 * PHONES.connections;
const PATIENCE_MS = 10_000;

async function bind(server: Server, address: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRNOTAVAIL') refuse(`${address} is not an address of this computer.`);
    if (port === 0) throw error;
    await bind(server, address, 0);
  }
}

export async function listenForPhones(
  app: Workspace,
  rendererFolder: string,
  address: string,
  port: number,
): Promise<PhoneListener> {
  const server = createServer({
    headersTimeout: PATIENCE_MS,
    requestTimeout: PATIENCE_MS,
    connectionsCheckingInterval: PATIENCE_MS,
  });
  server.maxConnections = MOST_SOCKETS;
  server.setTimeout(3 * PATIENCE_MS);
  await bind(server, address, port);
  const authority = `${address}:${(server.address() as AddressInfo).port}`;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: PHONES.messageBytes });
  const addresses = new WeakMap<WebSocket, string>();

  function whyForeign({ headers: { host, origin } }: IncomingMessage, needsOrigin: boolean): string | null {
    if (host !== authority) return `Grimoire answers only at ${authority}.`;
    const isOwn = origin === `http://${authority}` || (origin === undefined && !needsOrigin);
    return isOwn ? null : 'Grimoire answers only its own page.';
  }

  function send(
    response: ServerResponse,
    status: number,
    body: string | Uint8Array,
    type = 'text/plain; charset=utf-8',
  ): void {
    const headers = new Map(Object.entries({ ...SECURITY_HEADERS, 'Content-Type': type }));
    // A browser complains of this one on plain HTTP, and older Safari does not count a socket as 'self'.
    headers.delete('Cross-Origin-Opener-Policy');
    const policy = SECURITY_HEADERS['Content-Security-Policy'].replace(
      "connect-src 'self'",
      `connect-src ws://${authority}`,
    );
    headers.set('Content-Security-Policy', policy);
    // The picture is shown afresh at each change of tab. No other picture ever has its name, so it may be cached.
    if (type === 'image/jpeg') headers.set('Cache-Control', 'private, max-age=3600');
    response.writeHead(status, Object.fromEntries(headers)).end(body);
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const foreign = whyForeign(request, false);
    if (foreign) return send(response, 403, foreign);
    if (request.method !== 'GET') return send(response, 405, 'Grimoire does not take that method here.');
    const [, path = ''] = /^\/([^?]*)/.exec(request.url ?? '') ?? [];
    const found = await page(app, 'phone', rendererFolder, path);
    if (found) send(response, 200, found.body, found.type);
    else send(response, 404, 'Grimoire has nothing at that address.');
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    // Node takes its own listener off a socket that asks to upgrade, and an error that no one hears ends the process.
    socket.on('error', () => socket.destroy());
    if (whyForeign(request, true) || request.url !== '/line')
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
    const from = request.socket.remoteAddress ?? '';
    sockets.handleUpgrade(request, socket, head, (client) => {
      addresses.set(client, from);
      // One that is being hung up on no longer counts.
      const open = [...sockets.clients].filter((each) => each.readyState === each.OPEN);
      const own = open.filter((each) => addresses.get(each) === from);
      const isOneTooMany = open.length > PHONES.connections || own.length > PHONES.connectionsFromOne;
      converse(app, client, from, isOneTooMany);
    });
  }

  server.on('request', (request, response) => serve(request, response).catch(() => response.destroy()));
  server.on('upgrade', upgrade);
  // From here on, an error is that of one connection which could not be accepted.
  server.on('error', console.error);
  return {
    address: authority,
    close() {
      server.close();
      server.closeAllConnections();
      for (const client of sockets.clients) client.terminate();
    },
  };
}
