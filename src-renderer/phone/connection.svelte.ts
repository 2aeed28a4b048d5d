/** The phone's connection to Grimoire: joining, the player's view and moves, and what to say when the connection is lost. */
import { CallSocket } from '#shared/call-socket';
import type { Input, Output, PhoneCallName } from '#shared/contract';
import { PHONES } from '#shared/limits';
import type { Result } from '#shared/result';
import type { Dealing, PhoneView } from '#shared/views/phone';
import { keepToken, Kept, tokens } from './kept';

const RETRY_MS = 1_500;
const PING_MS = 5_000;
const PATIENCE_MS = 6_000;
const OFFLINE = { ok: false, reason: '' } as const;

/** The calls whose answer is the new view. */
type Move = { [N in PhoneCallName]: Output<N> extends PhoneView ? N : never }[PhoneCallName];

const dealingIn = (view: PhoneView | null): Dealing | null =>
  view?.state === 'seated' ? view.dealing : null;

/** A summary of a view that every move changes, so that comparing two shows whether a move got through. */
function standingOf(view: PhoneView | null): string {
  const dealing = dealingIn(view);
  return `${view?.state} ${dealing?.state === 'offered' ? dealing.id : dealing?.state}`;
}

class Connection {
  /** `locked` needs a code. `replaced` has given way to another tab. */
  state = $state<'locked' | 'offline' | 'replaced' | 'online'>('offline');
  /** Why it is locked, or why Grimoire hung up. */
  reason = $state('');
  view = $state.raw<PhoneView | null>(null);
  /** For the seat that the view is of. */
  kept = $state.raw(new Kept(''));
  /** Why the last move was not made. */
  refusal = $state('');
  /** How things stood before a move that got no answer. It may have been made all the same. */
  doubt = $state<string | null>(null);
  /** The tries to connect since it last had a view. */
  tries = $state(0);
  private code = '';
  private callsMade = 0;
  private readonly socket: CallSocket = new CallSocket({
    open: () => {
      this.tries++;
      return new WebSocket(`ws://${location.host}/line`);
    },
    retryMs: RETRY_MS,
    patienceMs: PATIENCE_MS,
    onOpen: () => this.greet(),
    onEvent: () => this.refresh(),
    onLost: (closing) => {
      this.state = closing?.code === PHONES.replacedCode ? 'replaced' : 'offline';
      this.reason = closing?.reason ?? '';
      if (this.state === 'offline') this.socket.retrySoon();
    },
  });

  start(): void {
    const followAddress = (): void => this.join(location.hash.slice(1));
    addEventListener('hashchange', followAddress);
    // iOS can drop a socket at a screen lock, and not say so.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && this.state !== 'locked') this.connect();
    });
    setInterval(() => this.state === 'online' && this.call('phone.ping', {}), PING_MS);
    followAddress();
  }

  join(code: string): void {
    this.code = code;
    // Out of the address, so that a reload does not try an old code.
    history.replaceState(tokens(), '', location.pathname);
    if (code || tokens().length > 0) this.connect();
    else this.state = 'locked';
  }

  async call<N extends PhoneCallName>(name: N, input: Input<N>): Promise<Result<Output<N>>> {
    this.callsMade++;
    const reply = await this.socket.call({ id: String(this.callsMade), name, input });
    return (reply as Result<Output<N>> | null) ?? OFFLINE;
  }

  /** Makes a move, and shows where it leads. */
  async move<N extends Move>(name: N, input: Input<N>): Promise<void> {
    if (this.state !== 'online') return;
    const before = standingOf(this.view);
    const result = await this.call(name, input);
    if (result === OFFLINE) this.doubt = before;
    if (result.ok) this.show(result.value);
    this.refusal = result.ok ? '' : result.reason;
  }

  connect(): void {
    this.socket.connect();
  }

  private async greet(): Promise<void> {
    const joined = await this.call('phone.join', { code: this.code, tokens: tokens() });
    if (joined === OFFLINE) return;
    if (!joined.ok) return this.lock(joined.reason);
    const { token } = joined.value;
    keepToken(token);
    this.code = '';
    if (token !== this.kept.token) {
      this.view = null;
      this.doubt = null;
      this.kept = new Kept(token);
    }
    const awaited = this.kept.get<Input<'phone.resume'> | null>('awaited', null);
    if (!(await this.refresh(awaited))) return;
    this.refusal = this.doubt === standingOf(this.view) ? 'Your last tap did not get through.' : '';
    this.doubt = null;
  }

  /** Says whether there is a new view. `awaited` is the spell that the player was waiting on when the phone was last connected. */
  private async refresh(awaited: Input<'phone.resume'> | null = null): Promise<boolean> {
    const result = await (awaited ? this.call('phone.resume', awaited) : this.call('phone.view', {}));
    if (result.ok) this.show(result.value);
    // Joining again will show whether the phone was unseated, or only asked too fast.
    else if (result !== OFFLINE) this.socket.lose();
    return result.ok;
  }

  private show(view: PhoneView): void {
    if (standingOf(view) !== standingOf(this.view)) this.refusal = '';
    this.view = view;
    this.state = 'online';
    this.tries = 0;
    this.reason = '';
    if (view.state !== 'seated') return;
    const { dealing } = view;
    const isAwaited = dealing?.state === 'offered' || dealing?.state === 'proposed';
    this.kept.set('awaited', isAwaited ? { offerId: 'id' in dealing ? dealing.id : null } : null);
  }

  private lock(reason: string): void {
    this.socket.hangUp();
    this.state = 'locked';
    this.reason = reason;
    this.view = null;
  }
}

export const connection = new Connection();
