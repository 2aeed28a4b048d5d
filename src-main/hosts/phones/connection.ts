/** One phone's connection, and the limits on it. */
import type { WebSocket } from 'ws';
import { Request } from '#shared/contract';
import { PHONES } from '#shared/limits';
import { attempt, type Result } from '#shared/result';
import { validate } from '#shared/validate';
import { answer } from '../../app/gateway';
import type { Connection } from '../../app/phones/seating';
import type { Workspace } from '../../app/workspace';
import { readJson } from '#shared/json';

/** A phone pings every few seconds, so one that is silent for this long has gone. */
const SILENCE_MS = 20_000;
/** How long a new connection has to give the join code. */
const STRANGER_MS = 10_000;
/** A phone that leaves this much unread is cut off. */
const MOST_UNREAD_BYTES = 1024 * 1024;
const MOST_AT_ONCE = 8;
/** WebSocket's code for a breach of the server's rules. */
const POLICY = 1008;

export function converse(app: Workspace, client: WebSocket, from: string, isOneTooMany: boolean): void {
  function hangUp(reason: string, code = POLICY): void {
    client.close(code, reason);
    setTimeout(() => client.terminate(), 1000).unref();
  }

  function send(message: object): void {
    if (client.bufferedAmount > MOST_UNREAD_BYTES) client.terminate();
    else client.send(JSON.stringify(message));
  }

  const { phones } = app;
  // `ws` has already sent the phone the reason, such as a message that is too long.
  client.on('error', () => setTimeout(() => client.terminate(), 1000).unref());
  if (isOneTooMany || !phones) return hangUp('Too many phones are connected.');

  const connection: Connection = {
    from,
    phone: null,
    nudge: () => send({ type: 'changed' }),
    replace: () => hangUp('This seat is open in another tab.', PHONES.replacedCode),
  };
  const silence = setTimeout(() => client.terminate(), SILENCE_MS).unref();
  const loitering = setInterval(
    () => connection.phone ?? hangUp('Give the join code first.'),
    STRANGER_MS,
  ).unref();
  let second = { began: 0, messages: 0 };
  let unanswered = 0;

  async function resultOf(request: Request): Promise<Result<unknown>> {
    if (second.messages > PHONES.messagesASecond || unanswered >= MOST_AT_ONCE)
      return { ok: false, reason: 'That was too much at once. Try again in a moment.' };
    unanswered++;
    return answer(app, connection, request).finally(() => unanswered--);
  }

  client.on('message', (bytes: Buffer) => {
    if (client.readyState !== client.OPEN) return;
    silence.refresh();
    if (Date.now() - second.began > 1000) second = { began: Date.now(), messages: 0 };
    second.messages++;
    if (second.messages > 2 * PHONES.messagesASecond) return hangUp('This phone sent too much at once.');
    const request = attempt(() => validate(Request, readJson(bytes)));
    if (!request.ok) return hangUp('That is not a message that Grimoire knows.');
    const { id } = request.value;
    void resultOf(request.value).then((result) => send({ id, result }));
  });

  phones.seating.connections.add(connection);
  client.on('close', () => {
    clearTimeout(silence);
    clearInterval(loitering);
    phones.seating.connections.delete(connection);
    if (connection.phone && app.phones === phones) app.change(() => undefined).catch(console.error);
  });
}
