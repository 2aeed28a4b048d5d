/** The page's line to the main process: Electron's bridge where there is one, else HTTP. */
import type { AppEvent, Bridge, CallName, Input, Output, Request } from '#shared/contract';
import type { Result } from '#shared/result';

declare global {
  interface Window {
    grimoire?: Bridge;
  }
}

const RETRY_MS = 700;

export const connection = $state({ lost: false });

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
  return response.ok ? response.json() : { ok: false, reason: await response.text() };
}

function stream(listener: (event: AppEvent) => void): void {
  const source = new EventSource('events');
  source.onmessage = ({ data }) => listener(JSON.parse(data));
  source.onerror = () => (connection.lost = true);
  source.onopen = () => {
    connection.lost = false;
    listener({ type: 'changed' });
  };
}

const bridge: Bridge = window.grimoire ?? { call: post, listen: stream };

export const listen = bridge.listen;

/** Makes a call, waiting out a lost connection. It keeps its id, so a command that did get through is not run twice. */
export async function call<N extends CallName>(name: N, input: Input<N>): Promise<Result<Output<N>>> {
  // Reactive proxies cannot cross the bridge.
  const request = {
    id: crypto.randomUUID(),
    name,
    input: 'bytes' in input ? input : $state.snapshot(input as unknown),
  };
  for (let retried = false; ; retried = true) {
    try {
      const result = (await bridge.call(request)) as Result<Output<N>>;
      if (retried) connection.lost = false;
      return result;
    } catch {
      connection.lost = true;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
