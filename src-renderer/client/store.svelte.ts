/** What the main process last said, and the ways to ask it for a change. */
import { tick } from 'svelte';
import type { CallName, Input, Output } from '#shared/contract';
import { Queue } from '#shared/queue';
import type { Result } from '#shared/result';
import type { Snapshot } from '#shared/views/app';
import type { ResultView } from '#shared/views/result';
import { watchFocus } from '../ui/focus';
import { call } from './bridge.svelte';
import { dropRefusal, notify } from './notices.svelte';
import { painted } from './painted';
import { sharingUnchanged } from './unchanged';

type Change = { [N in CallName]: Output<N> extends Snapshot ? N : never }[CallName];

class Store {
  snapshot = $state.raw<Snapshot | null>(null);
  /** Changes under way. While there is one, the screen does not say Saved. */
  pending = $state(0);
  /** How much of a long campaign has been read, while one is being opened. */
  opening = $state<number | null>(null);
  /** The result of this page's cast, while that is being saved. */
  earlyResult = $state.raw<ResultView | null>(null);
  readonly revision = $derived(this.snapshot?.revision ?? -1);
  private readonly queue = new Queue();
  /** The latest revision that the main process has told of. */
  private announced = -1;
  private earlyPaint = Promise.resolve();
  private requestId: string | null = null;
  /** Whether the latest change was made on this page. */
  isOwn = true;

  /** Sends a change in its turn. A function as `input` is read only then, so that quick Undos each name the right entry. */
  send<N extends Change>(name: N, input: Input<N> | (() => Input<N>)): Promise<Result<Snapshot>> {
    const fixed =
      typeof input === 'function' || 'bytes' in input
        ? input
        : ($state.snapshot(input as unknown) as Input<N>);
    this.pending++;
    return this.queue.run(async () => {
      try {
        return await this.sendNow(name, typeof fixed === 'function' ? fixed() : fixed);
      } finally {
        this.opening = null;
        this.pending--;
        this.catchUp(this.announced);
      }
    });
  }

  /** As `send`, for a click that has no form to show a refusal in. */
  async run<N extends Change>(name: N, input: Input<N> | (() => Input<N>)): Promise<boolean> {
    const result = await this.send(name, input);
    if (!result.ok) notify(result.reason, 'bad');
    return result.ok;
  }

  /** As `run`, for a click that may take its own button away: it says what was done, offers Undo, and keeps the focus near. */
  async runWithUndo<N extends Change>(name: N, input: Input<N>): Promise<boolean> {
    const rescueFocus = watchFocus();
    const done = await this.run(name, input);
    const step = this.snapshot?.campaign?.table.undo;
    if (done && step) notify(step.isUntold ? `${step.label} · untold` : step.label, 'plain', step.id);
    await tick();
    rescueFocus();
    return done;
  }

  /** A cast has the id of the request that made it. Anyone else's comes with the next snapshot. */
  showEarly(result: ResultView): void {
    if (result.castId !== this.requestId) return;
    this.isOwn = true;
    this.earlyResult = result;
    this.earlyPaint = painted();
  }

  /** Settles once every change sent so far has been answered. */
  async idle(): Promise<void> {
    while (this.pending > 0) await this.queue.idle;
  }

  /** Catches up with a change that this page did not make. No revision means that anything may have changed. */
  catchUp(revision?: number): void {
    this.announced = Math.max(this.announced, revision ?? -1);
    if (revision !== undefined && (this.pending > 0 || revision <= this.revision)) return;
    void call('app.snapshot', {}).then((result) => result.ok && this.accept(result.value, false));
  }

  private async sendNow<N extends Change>(name: N, input: Input<N>): Promise<Result<Snapshot>> {
    this.requestId = crypto.randomUUID();
    const result = (await call(name, input, this.requestId)) as Result<Snapshot>;
    this.requestId = null;
    // Drawing the whole table now would hold the result back by a frame.
    if (this.earlyResult) await this.earlyPaint;
    this.earlyResult = null;
    if (result.ok) {
      this.accept(result.value, true);
      dropRefusal();
    }
    return result;
  }

  private accept(snapshot: Snapshot, isOwn: boolean): void {
    if (snapshot.revision <= this.revision) return;
    this.isOwn = isOwn;
    this.opening = null;
    this.snapshot = sharingUnchanged(this.snapshot, snapshot);
  }
}

export const store = new Store();

/** A one-off question. A refusal is shown, and gives `null`. */
export async function ask<N extends CallName>(name: N, input: Input<N>): Promise<Output<N> | null> {
  const result = await call(name, input);
  if (!result.ok) notify(result.reason, 'bad');
  return result.ok ? result.value : null;
}
