import { Refusal, type Result } from '#shared/result';
import { isTyping } from './focus';

/** Sends what a form holds. It may also refuse by throwing, as the readers of typed text do. */
export type Submit = () => Promise<Result<unknown>>;

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function labelOf(field: Control): string {
  const label = field.labels?.[0];
  return (
    field.getAttribute('aria-label') ?? (label?.querySelector('span') ?? label)?.textContent ?? 'This field'
  );
}

export function complaintOf(field: Control): string {
  const name = labelOf(field);
  return field.validity.valueMissing ? `“${name}” cannot be empty.` : `${name}: ${field.validationMessage}`;
}

/** What is wrong with the first figure that cannot be read, while it is being typed. */
export function figureProblem(fields: Element | undefined): string | null {
  const field = fields?.querySelector<Control>('[data-figure]:invalid');
  return field ? complaintOf(field) : null;
}

/** Has the focused field hand over what is typed in it, as leaving it would. */
export const commitTyping = (): unknown =>
  isTyping() && document.activeElement?.dispatchEvent(new Event('change', { bubbles: true }));

/** What is wrong with the first field that cannot be read, which gets the focus. */
export function fieldProblem(fields: Element | undefined): string | null {
  const field = fields?.querySelector<Control>(':is(input, select, textarea):invalid');
  if (!field) return null;
  field.closest('details')?.setAttribute('open', '');
  field.focus();
  return complaintOf(field);
}

/** The reason that a form was not taken, or `null` if it was. */
export async function attemptSubmit(submit: Submit, fields?: Element): Promise<string | null> {
  try {
    const problem = fieldProblem(fields);
    const result = problem === null ? await submit() : { ok: false, reason: problem };
    return result.ok ? null : result.reason;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A key handler that runs on a plain Enter, in place of submitting the form. */
export const onEnter =
  (work: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    work();
  };

export const toggled = <T>(items: T[], item: T): T[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
