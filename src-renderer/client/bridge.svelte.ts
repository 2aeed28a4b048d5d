/** The page's connection to the main process: Electron's bridge where there is one, else a socket and HTTP. */
import { CallSocket } from '#shared/call-socket';
import type { AppEvent, Bridge, CallName, Input, Output, Request } from '#shared/contract';
import type { Result } from '#shared/result';

declare global {
  interface Window {
    grimoire?: Bridge;
  }
}

const RETRY_MS = 700;

/** `gone` is for good: another run of Grimoire is at this address, and this page's key does not fit it. */
export const connection = $state<{ state: 'up' | 'lost' | 'gone' }>({ state: 'up' });

function setConnection(state: 'up' | 'lost'): void {
  if (connection.state !== 'gone') connection.state = state;
}

type Upload = { fileName: string; bytes: Uint8Array<ArrayBuffer> };

const uploadIn = (input: unknown): Upload | null =>
  input instanceof Object && 'bytes' in input ? (input as Upload) : null;

async function post({ id, name, input }: Request): Promise<Result<unknown>> {
  const upload = uploadIn(input);
  const response = upload
    ? await fetch(`call?${new URLSearchParams({ id, name, fileName: upload.fileName })}`, {
        method: 'POST',
        body: new Blob([upload.bytes]),
      })
    : await fetch('call', { method: 'POST', body: JSON.stringify({ id, name, input }) });
  if (response.status === 403) {
    connection.state = 'gone';
    return {
      ok: false,
      reason: 'Grimoire was started again, so that was not recorded. Go on at its new address.',
    };
  }
  return response.ok ? response.json() : { ok: false, reason: await response.text() };
}

/** A longer call goes by HTTP, which can refuse it with a reason. */
const MOST_SOCKET_LETTERS = 100_000;

let socket: CallSocket | undefined;

async function send(request: Request): Promise<Result<unknown>> {
  const needsHttp = uploadIn(request.input) || JSON.stringify(request).length > MOST_SOCKET_LETTERS;
  if (needsHttp || !socket?.isOpen) return post(request);
  const reply = await socket.call(request);
  if (!reply) throw new Error('The connection was lost.');
  return reply;
}

function stream(listener: (event: AppEvent) => void): void {
  socket = new CallSocket({
    open: () => new WebSocket(new URL('events', location.href).href.replace(/^http/, 'ws')),
    retryMs: RETRY_MS,
    onEvent: listener,
    onOpen() {
      setConnection('up');
      listener({ type: 'changed' });
    },
    async onLost() {
      setConnection('lost');
      // A socket does not say why it was refused, but a call does. Any window may make this one.
      await call('players.view', {});
      if (connection.state !== 'gone') socket?.retrySoon();
    },
  });
  socket.connect();
}

const bridge: Bridge = window.grimoire ?? { call: send, listen: stream };

export const listen = bridge.listen;

/** Makes a call, waiting out a lost connection. It keeps its id, so a command that did get through is not run twice. */
export async function call<N extends CallName>(
  name: N,
  input: Input<N>,
  id: string = crypto.randomUUID(),
): Promise<Result<Output<N>>> {
  // Reactive proxies cannot cross the bridge.
  const request = {
    id,
    name,
    input: 'bytes' in input ? input : $state.snapshot(input as unknown),
  };
  for (let retried = false; ; retried = true) {
    try {
      const result = (await bridge.call(request)) as Result<Output<N>>;
      if (retried) setConnection('up');
      return result;
    } catch {
      setConnection('lost');
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
