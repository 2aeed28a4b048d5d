/** The phone's line to Grimoire, which mends itself. */
import type { Input, Output, PhoneCallName } from '#shared/contract';
import type { Result } from '#shared/result';
import type { PhoneView } from '#shared/views/phone';
import { keep, kept } from './kept';

const RETRY_MS = 1_500;
const PING_MS = 5_000;
const PATIENCE_MS = 6_000;
const OFFLINE = { ok: false, reason: 'You are offline. Try again when the line is back.' } as const;

/** The calls whose answer is the new view. */
type Move = { [N in PhoneCallName]: Output<N> extends PhoneView ? N : never }[PhoneCallName];

class Line {
  /** `locked` needs a code. */
  state = $state<'locked' | 'offline' | 'online'>('offline');
  /** Why it is locked, or why Grimoire hung up. */
  reason = $state('');
  view = $state.raw<PhoneView | null>(null);
  private code = '';
  private socket: WebSocket | null = null;
  private readonly awaited = new Map<string, (result: Result<unknown>) => void>();
  private asked = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  start(): void {
    const followAddress = (): void => this.join(location.hash.slice(1));
    addEventListener('hashchange', followAddress);
    // iOS can drop a socket at a screen lock, and not say so.
    document.addEventListener(
      'visibilitychange',
      () => document.hidden || this.state === 'locked' || this.connect(),
    );
    setInterval(() => this.state === 'online' && this.call('phone.ping', {}), PING_MS);
    followAddress();
  }

  join(code: string): void {
    this.code = code;
    // Out of the address, so that a reload does not try an old code.
    history.replaceState(null, '', location.pathname);
    if (code || kept('token', '')) this.connect();
    else this.state = 'locked';
  }

  call<N extends PhoneCallName>(name: N, input: Input<N>): Promise<Result<Output<N>>> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = String(++this.asked);
    const timer = setTimeout(() => this.lose(socket), PATIENCE_MS);
    socket.send(JSON.stringify({ id, name, input }));
    return new Promise((resolve) =>
      this.awaited.set(id, (result) => {
        clearTimeout(timer);
        this.awaited.delete(id);
        resolve(result as Result<Output<N>>);
      }),
    );
  }

  /** Makes a move, and shows where it leads. It gives the refusal, or nothing. */
  async move<N extends Move>(name: N, input: Input<N>): Promise<string> {
    const result = await this.call(name, input);
    if (result.ok) this.view = result.value;
    return result.ok ? '' : result.reason;
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/line`);
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && this.lose(socket), PATIENCE_MS);
    this.socket = socket;
    socket.onopen = () => this.greet();
    socket.onclose = ({ reason }) => this.lose(socket, reason);
    socket.onmessage = ({ data }) => {
      const { id, result } = JSON.parse(data);
      if (result) this.awaited.get(id)?.(result);
      else void this.refresh();
    };
  }

  private async greet(): Promise<void> {
    const joined = await this.call('phone.join', { code: this.code, token: kept('token', '') });
    if (joined === OFFLINE) return;
    if (!joined.ok) return this.lock(this.code ? joined.reason : '');
    keep('token', joined.value.token);
    this.code = '';
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    const result = await this.call('phone.view', {});
    if (result === OFFLINE) return;
    // Whether it was unseated or only asked too fast, joining again will tell.
    if (!result.ok) return this.lose(this.socket);
    this.view = result.value;
    this.state = 'online';
    this.reason = '';
  }

  private lock(reason: string): void {
    this.hangUp();
    this.state = 'locked';
    this.reason = reason;
    this.view = null;
  }

  private lose(socket: WebSocket | null, reason = ''): void {
    if (socket !== this.socket) return;
    this.hangUp();
    this.state = 'offline';
    this.reason = reason;
    this.retry = setTimeout(() => this.connect(), RETRY_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = null;
    for (const settle of this.awaited.values()) settle(OFFLINE);
  }
}

export const line = new Line();
