import type { Input, Output, PhoneCallName } from '#shared/contract';
import { line } from './line.svelte';

/** Keeps the answer to a question as it or the view changes. One is out at a time, so quick taps cannot pile up. */
export function asked<N extends PhoneCallName>(
  name: N,
  question: () => Input<N>,
): { readonly value: Output<N> | null } {
  let value = $state.raw<Output<N> | null>(null);
  let wanted: Input<N> | null = null;
  let isOut = false;

  async function pump(): Promise<void> {
    isOut = true;
    while (wanted) {
      const input = wanted;
      wanted = null;
      const result = await line.call(name, input);
      if (result.ok) value = result.value;
    }
    isOut = false;
  }

  $effect(() => {
    void line.view;
    wanted = $state.snapshot(question() as unknown) as Input<N>;
    if (!isOut) void pump();
  });

  return {
    get value() {
      return value;
    },
  };
}
