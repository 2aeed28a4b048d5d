import type { Input, Output, PhoneCallName } from '#shared/contract';
import { connection } from './connection.svelte';

/** The answer to an earlier question stands in for this long, so that nothing flickers. */
const STAND_IN_MS = 300;

export interface Asked<T> {
  /** `undefined` while the present question has no answer. */
  readonly value: T | undefined;
  /** Why the last question was refused, if it was. */
  readonly refusal: string;
}

/**
 * Asks again whenever the question or the view changes. Only one call is under way, so quick taps cannot pile
 * up.
 */
export function asked<N extends PhoneCallName>(name: N, question: () => Input<N> | null): Asked<Output<N>> {
  let value = $state.raw<Output<N>>();
  let refusal = $state('');
  /** Questions as text: the one that is yet to be sent, and the one that `value` answers. */
  let wanted = '';
  let answered = '';
  let isOut = false;

  async function pump(): Promise<void> {
    isOut = true;
    while (wanted) {
      const sent = wanted;
      wanted = '';
      const result = await connection.call(name, JSON.parse(sent));
      refusal = result.ok ? '' : result.reason;
      if (!result.ok || (wanted && wanted !== sent)) continue;
      value = result.value;
      answered = sent;
    }
    isOut = false;
  }

  $effect(() => {
    void connection.view;
    const input = question();
    if (!input) return;
    const text = JSON.stringify(input);
    wanted = text;
    if (!isOut) void pump();
    const timer = setTimeout(() => {
      if (answered !== text) value = undefined;
    }, STAND_IN_MS);
    return () => clearTimeout(timer);
  });

  return {
    get value() {
      return value;
    },
    get refusal() {
      return refusal;
    },
  };
}
