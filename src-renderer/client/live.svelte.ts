import type { CallName, Input, Output } from '#shared/contract';
import { call } from './bridge.svelte';
import { painted } from './painted';
import { store } from './store.svelte';

export class Live<Question, T> {
  value = $state.raw<T | null>(null);
  reason = $state<string | null>(null);
  /** The question that `value` answers, which may be behind the one asked now. */
  answered = $state.raw<Question | null>(null);
  /** Whether a newer question has yet to be answered. */
  stale = $state(false);
  /** Resolves once the newest question has been answered. */
  caughtUp: Promise<void> = Promise.resolve();
}

/**
 * Keeps the answer to a question as it or the campaign changes. One is asked at a time, so replies cannot cross,
 * and questions that were overtaken while they waited are never sent. A `null` question has no answer.
 */
export function live<N extends CallName>(
  name: N,
  question: () => Input<N> | null,
): Readonly<Live<Input<N>, Output<N>>> {
  const answer = new Live<Input<N>, Output<N>>();
  let wanted: Input<N> | null = null;
  let isAsking = false;
  let revision = store.revision;

  async function askUntilCurrent(isChange: boolean): Promise<void> {
    isAsking = true;
    // The change reaches the screen before its follow-up questions are asked.
    if (isChange) await painted();
    let asked: Input<N> | null = null;
    while (wanted && wanted !== asked) {
      asked = wanted;
      const result = await call<N>(name, asked as Input<N>);
      if (!wanted) break;
      answer.value = result.ok ? result.value : null;
      answer.reason = result.ok ? null : result.reason;
      answer.answered = asked;
    }
    answer.stale = false;
    isAsking = false;
  }

  $effect(() => {
    const isChange = revision !== store.revision;
    revision = store.revision;
    wanted = $state.snapshot(question() as unknown) as Input<N> | null;
    if (!wanted) {
      answer.answered = null;
      answer.reason = null;
      answer.value = null;
      return;
    }
    answer.stale = true;
    if (!isAsking) answer.caughtUp = askUntilCurrent(isChange);
  });

  return answer;
}
