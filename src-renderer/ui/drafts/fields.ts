/** A form's fields as plain text, read and written as the Director would. */
import type { Control } from '../forms';

/** Sent by a field whose text has changed with no key or click on it. */
export const REWRITTEN = 'rewritten';

export const announceRewrite = (field: Element | undefined): unknown =>
  field?.dispatchEvent(new Event(REWRITTEN, { bubbles: true }));

const isTicked = (field: Control): field is HTMLInputElement =>
  field.type === 'checkbox' || field.type === 'radio';

/** Boxes that share a name are told apart by their values. A radio goes by the name of its group. */
function keyOf(field: Control): string {
  const name = field.closest('[role=radiogroup]')?.getAttribute('name') ?? field.name;
  return isTicked(field) && field.hasAttribute('value') ? `${name} ${field.value}` : name;
}

/** A form's fields by `name`, which is the same when the form is next opened, even if the label has changed. */
export function fieldsIn(form: Element): Map<string, Control> {
  const fields = new Map<string, Control>();
  for (const field of form.querySelectorAll<Control>(':is(input, select, textarea)[name]')) {
    let key = keyOf(field);
    // The sides of an opposed cast have the same fields.
    while (fields.has(key)) key += '+';
    fields.set(key, field);
  }
  return fields;
}

export const textOf = (field: Control): string => (isTicked(field) ? String(field.checked) : field.value);

export function writeText(field: Control, text: string): void {
  if (textOf(field) === text) return;
  if (isTicked(field)) {
    // A radio is unticked by the ticking of another.
    if (field.type === 'checkbox' || text === 'true') field.click();
    return;
  }
  if (field instanceof HTMLSelectElement && ![...field.options].some(({ value }) => value === text)) return;
  field.value = text;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}
