/** The one way from what is on a form to a command: all that is typed counts, and the figures are those shown. */
import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { refuse } from '#shared/result';
import type { Live } from '../../client/live.svelte';
import { store } from '../../client/store.svelte';
import { commitTyping, fieldProblem } from '../../ui/forms';

const lateFields = new Map<Element, () => Promise<void>>();

/** For a field whose text counts only once the main process has read it. */
export const handsOverBy =
  (handOver: () => Promise<void>): Attachment =>
  (field) => {
    lateFields.set(field, handOver);
    return () => void lateFields.delete(field);
  };

/** Makes each field hand over the text that is typed in it, and refuses if any cannot be read. */
export async function takeTyping(fields: Element | null | undefined): Promise<void> {
  commitTyping();
  for (const [field, handOver] of lateFields)
    if (fields?.contains(field) && field.checkVisibility()) await handOver();
  await store.idle();
  await tick();
  const problem = fieldProblem(fields ?? undefined);
  if (problem !== null) refuse(problem);
}

/**
 * The quote or preview that the Director is confirming. It waits for a reply to their own typing or command. It does
 * not wait after a change from another window: the old seal then has the command refused, so nothing unseen is cast.
 */
export async function onScreen<Question, T>(
  asked: Readonly<Live<Question, T>>,
  question: () => Question,
): Promise<T> {
  if (store.isOwn || JSON.stringify(asked.answered) !== JSON.stringify(question())) await asked.caughtUp;
  return asked.value ?? refuse(asked.reason ?? 'It has no price yet.');
}
