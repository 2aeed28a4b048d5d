/** A form's fields as plain text, read and written as the Director would. */
import { nameOf, type Control } from '../forms';

/** Sent by a field whose text has changed with no key or click on it. */
export const REWRITTEN = 'rewritten';

export const announceRewrite = (field: Element | undefined): unknown =>
  field?.dispatchEvent(new Event(REWRITTEN, { bubbles: true }));

const isTicked = (field: Control): field is HTMLInputElement =>
  field.type === 'checkbox' || field.type === 'radio';

/** A box with a value stands for a thing, whose name may change. */
function baseName(field: Control): string {
  const group = field.closest('[role=radiogroup]')?.getAttribute('aria-label');
  if (group) return `${group}: ${nameOf(field)}`;
  if (field.type === 'hidden') return field.name;
  return isTicked(field) && field.value !== 'on' ? field.value : nameOf(field);
}

/** By a name that each has again when the form is next opened. */
export function fieldsIn(form: Element): Map<string, Control> {
  const fields = new Map<string, Control>();
  for (const field of form.querySelectorAll<Control>('input, select, textarea')) {
    let name = baseName(field).trim();
    while (fields.has(name)) name += '+';
    fields.set(name, field);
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
