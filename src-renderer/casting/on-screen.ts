/** The one way from what is on a form to a command: all that is typed counts, and the figures are those shown. */
import { tick } from 'svelte';
import { refuse } from '#shared/result';
import type { Live } from '../client/live.svelte';
import { store } from '../client/store.svelte';
import { commitTyping, fieldProblem } from '../ui/forms';

/** Has typed text handed over, and refuses if some cannot be read. Returns whether that sent a change. */
export async function takeTyping(fields: Element | null | undefined): Promise<boolean> {
  commitTyping();
  const isChanging = store.pending > 0;
  await store.idle();
  await tick();
  const problem = fieldProblem(fields ?? undefined);
  return problem === null ? isChanging : refuse(problem);
}

/**
 * The answer that the Director is confirming. It is awaited if their own typing is still on its way. A change made
 * elsewhere is not waited for, so the command is refused by its seal and nothing unseen is cast.
 */
export async function onScreen<Question, T>(
  asked: Readonly<Live<Question, T>>,
  question: () => Question,
  isChanging: boolean,
): Promise<T> {
  if (isChanging || JSON.stringify(asked.answered) !== JSON.stringify(question())) await asked.settled;
  return asked.value ?? refuse(asked.reason ?? 'It has no price yet.');
}
