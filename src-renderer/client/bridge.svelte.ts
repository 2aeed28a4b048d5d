/** The page's line to the main process: Electron's bridge where there is one, else a socket and HTTP. */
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

async function post({ id, name, input }: Request): Promise<Result<unknown>> {
  const upload =
    input instanceof Object && 'bytes' in input
      ? (input as { fileName: string; bytes: Uint8Array<ArrayBuffer> })
      : null;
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

let line: WebSocket | undefined;
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const awaited = new Map<string, { resolve(result: Result<unknown>): void; reject(): void }>();

function send(request: Request): Promise<Result<unknown>> {
  const text = request.input instanceof Object && 'bytes' in request.input ? null : JSON.stringify(request);
  if (!text || text.length > MOST_SOCKET_LETTERS || line?.readyState !== WebSocket.OPEN) return post(request);
  line.send(text);
  return new Promise<Result<unknown>>((resolve, reject) =>
    awaited.set(request.id, { resolve, reject }),
  ).finally(() => awaited.delete(request.id));
}

function stream(listener: (event: AppEvent) => void): void {
  const socket = (line = new WebSocket(new URL('events', location.href).href.replace(/^http/, 'ws')));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (!('type' in message)) awaited.get(message.id)?.resolve(message.result);
    else listener(message);
  };
  socket.onopen = () => {
    setConnection('up');
    listener({ type: 'changed' });
  };
  socket.onclose = async () => {
    setConnection('lost');
    for (const { reject } of awaited.values()) reject();
    // A socket does not say why it was refused, but a call does. Any window may make this one.
    await call('players.view', {});
    if (connection.state !== 'gone') setTimeout(() => stream(listener), RETRY_MS);
  };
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
