/** A page's WebSocket to Grimoire, for the Director's page and the phone's: it pairs replies with calls, and reconnects. */
import type { AppEvent, Request } from './contract';
import type { Result } from './result';

interface Options {
  /** Is called for each try at connecting. */
  open(): WebSocket;
  retryMs: number;
  /** How long connecting or a reply may take before the connection counts as lost. Without it there is no limit. */
  patienceMs?: number;
  onOpen(): void;
  onEvent(event: AppEvent): void;
  /** `closing` is there if the socket itself closed. Nothing is tried again until `retrySoon` or `connect` is called. */
  onLost(closing?: { code: number; reason: string }): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class CallSocket {
  private socket: WebSocket | null = null;
  private retry: Timer;
  private connecting: Timer;
  /** By the id of the call. */
  private readonly awaited = new Map<string, (reply: Result<unknown> | null) => void>();

  constructor(private readonly options: Options) {}

  get isOpen(): boolean {
    return !!this.socket && this.socket.readyState === this.socket.OPEN;
  }

  /** Replaces whatever connection there is. */
  connect(): void {
    this.hangUp();
    const socket = this.options.open();
    this.socket = socket;
    this.connecting = this.loseUnlessCleared();
    socket.onopen = () => {
      clearTimeout(this.connecting);
      this.options.onOpen();
    };
    socket.onclose = (closing) => this.lose(closing);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ('type' in message) this.options.onEvent(message);
      else this.awaited.get(message.id)?.(message.result);
    };
  }

  retrySoon(): void {
    this.retry = setTimeout(() => this.connect(), this.options.retryMs);
  }

  /** The reply, or `null` if there is no connection or it ends first. The call may then have been carried out or not. */
  call(request: Request): Promise<Result<unknown> | null> {
    if (!this.isOpen) return Promise.resolve(null);
    this.socket?.send(JSON.stringify(request));
    const timer = this.loseUnlessCleared();
    return new Promise((resolve) =>
      this.awaited.set(request.id, (reply) => {
        clearTimeout(timer);
        this.awaited.delete(request.id);
        resolve(reply);
      }),
    );
  }

  /** Ends the connection, and reports it as lost. */
  lose(closing?: { code: number; reason: string }): void {
    this.hangUp();
    this.options.onLost(closing);
  }

  /** Ends the connection, and reports nothing. */
  hangUp(): void {
    const { socket } = this;
    clearTimeout(this.retry);
    clearTimeout(this.connecting);
    this.socket = null;
    for (const settle of this.awaited.values()) settle(null);
    if (!socket) return;
    socket.onopen = null;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }

  private loseUnlessCleared(): Timer {
    const { patienceMs } = this.options;
    return patienceMs === undefined ? undefined : setTimeout(() => this.lose(), patienceMs);
  }
}
