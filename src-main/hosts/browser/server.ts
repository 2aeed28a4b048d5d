import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { Request } from '#shared/contract';
import { LIMITS } from '#shared/limits';
import { Refusal, refuse } from '#shared/result';
import { validate } from '#shared/validate';
import type { Folders } from '../../app/folders';
import { answer, subscribe } from '../../app/gateway';
import type { Host, Role } from '../../app/host';
import { page, SECURITY_HEADERS } from '../../app/pages';
import { Workspace } from '../../app/workspace';
import { readJson } from '#shared/json';
import { codeOf } from '../../storage/errors';
import { listenForPhones } from '../phones/listener';
import { readRequest, Rejection } from './request';

interface BrowserHost {
  app: Workspace;
  /** The Director's address. The token in it is the only key, and is new at each launch. */
  url: string;
  close(): Promise<void>;
}

const newToken = (): string => randomBytes(24).toString('hex');

const matches = (given: string, token: string): boolean =>
  Buffer.byteLength(given) === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));

function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
  headers = {},
): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'Content-Type': type, ...headers }).end(body);
}

/** Every byte of the name is escaped, so that none can break the header. */
function attachment(name: string): string {
  const escaped = Buffer.from(name).toString('hex').replace(/../g, '%$&');
  return `attachment; filename*=UTF-8''${escaped}`;
}

/** Serves the app on loopback. Tokens go in the path: a cookie would be shared with the player window and other ports. */
export async function serve(folders: Folders, rendererFolder: string, port = 0): Promise<BrowserHost> {
  const tokens: Record<Role, string> = { director: newToken(), players: newToken() };
  const downloads = new Map<string, { name: string; content: string | Uint8Array }>();
  const authority = (): string => `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const urlOf = (role: Role): string => `http://${authority()}/${tokens[role]}/`;

  const host: Host = {
    kind: 'browser',
    listenForPhones: (address, port) => listenForPhones(app, rendererFolder, address, port),
    download(name, content) {
      const url = `download/${newToken()}`;
      downloads.set(url, { name, content });
      setTimeout(() => downloads.delete(url), 10 * 60_000).unref();
      return { how: 'download', url };
    },
  };
  const app: Workspace = await Workspace.start(host, folders);

  function admit({ headers, method, url = '' }: IncomingMessage): { role: Role; path: string } {
    if (headers.host !== authority()) throw new Rejection(403, `Grimoire answers only at ${authority()}.`);
    if ((headers.origin !== undefined || method !== 'GET') && headers.origin !== `http://${authority()}`) {
      throw new Rejection(403, 'Grimoire answers only its own page.');
    }
    const [, token = '', path = ''] = /^\/([^/]*)\/([^?]*)/.exec(url) ?? [];
    const role = (['director', 'players'] as const).find((each) => matches(token, tokens[each]));
    if (!role)
      throw new Rejection(
        403,
        'Use the whole address that Grimoire printed when it started. It is new each time.',
      );
    return { role, path };
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { role, path } = admit(request);
    if (request.method === 'POST' && path === 'call') {
      const result = await answer(app, role, await readRequest(request, role));
      return send(response, 200, 'application/json', JSON.stringify(result));
    }
    if (request.method !== 'GET') throw new Rejection(405, 'Grimoire does not take that method here.');
    if (role === 'director' && path === 'players')
      return send(response, 303, 'text/plain', '', { Location: urlOf('players') });
    const download = role === 'director' ? downloads.get(path) : undefined;
    if (download)
      return send(response, 200, 'application/octet-stream', download.content, {
        'Content-Disposition': attachment(download.name),
      });
    const found = await page(app, role, rendererFolder, path);
    if (!found) throw new Rejection(404, 'Grimoire has nothing at that address.');
    send(response, 200, found.type, found.body);
  }

  function converse(client: WebSocket, role: Role): void {
    const hangUp = (error: unknown): void => {
      if (!(error instanceof Refusal)) console.error(error);
      client.terminate();
    };
    const reply = async (bytes: Buffer): Promise<void> => {
      const call = validate(Request, readJson(bytes));
      client.send(JSON.stringify({ id: call.id, result: await answer(app, role, call) }));
    };
    client.on('error', () => client.terminate());
    client.on('message', (bytes: Buffer) => reply(bytes).catch(hangUp));
    try {
      const unsubscribe = subscribe(app, role, (event) => client.send(JSON.stringify(event)));
      client.on('close', unsubscribe);
    } catch (error) {
      hangUp(error);
    }
  }

  const server = createServer((request, response) => {
    route(request, response).catch((error: unknown) => {
      const { status, message } =
        error instanceof Rejection ? error : new Rejection(500, 'Grimoire could not answer that.');
      if (status === 500 && !request.destroyed) console.error(error);
      if (response.headersSent) response.destroy();
      else send(response, status, 'text/plain; charset=utf-8', message, { Connection: 'close' });
    });
  });
  // A browser gives one address six connections, so an event stream for each tab would soon leave none for calls.
  // A call is also some 10 ms quicker this way.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.requestBytes });
  server.on('upgrade', (request, socket, head) => {
    // Node takes its own listener off a socket that asks to upgrade, and an error that no one hears ends the process.
    socket.on('error', () => socket.destroy());
    let role: Role;
    try {
      ({ role } = admit(request));
    } catch {
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
    }
    sockets.handleUpgrade(request, socket, head, (client) => converse(client, role));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    if (codeOf(error) === 'EADDRINUSE') refuse(`Port ${port} is in use. Choose another with --port.`);
    throw error;
  });
  // From here on, an error is that of one connection which could not be accepted.
  server.on('error', console.error);

  return {
    app,
    url: urlOf('director'),
    async close() {
      server.close();
      await app.enqueue(() => app.release());
      server.closeAllConnections();
      for (const client of sockets.clients) client.terminate();
    },
  };
}
