/** Keeps what is typed in a form, and puts it back when the form is next shown. No field has to ask for that. */
import { flushSync, tick, untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { complaintOf, labelOf, type Control } from '../forms';
import { fieldsIn, REWRITTEN, textOf, writeText } from './fields';
import type { DraftStore } from './store.svelte';

type Fields = [name: string, field: Control][];

const isUnread = (field: Control): boolean => field.validity.customError;

export class FormDraft<Values = never> {
  /** Whether the form opened on a draft. */
  readonly isRestored: boolean;
  /** What each field held before the Director began. Only what they changed is kept, so it undoes no later edit. */
  private readonly before = new Map<string, string>();
  private readonly touched = new Set<EventTarget | null>();

  /** A form that `hasValues` keeps its own state with `keep`, and needs only the text that is not in that state. */
  constructor(
    private readonly store: DraftStore,
    readonly name: string,
    private readonly hasValues = false,
  ) {
    this.isRestored = untrack(() => store.has(name));
  }

  get values(): Values | undefined {
    return untrack(() => this.store.get(this.name).values) as Values | undefined;
  }

  /** `undefined` when nothing has been changed. */
  keep(values: Values | undefined): void {
    this.store.change(this.name, { values });
  }

  discard(): void {
    this.touched.clear();
    this.store.discard(this.name);
  }

  readonly attach: Attachment<HTMLElement> = (form) => {
    const attached = new AbortController();
    const { signal } = attached;
    const soon = (work: () => void): void => void tick().then(() => signal.aborted || work());
    // The window hears an event last, once the field has dealt with it.
    const on = (types: string[], listener: (event: Event) => void): void => {
      const inForm = (event: Event): unknown => event.composedPath().includes(form) && listener(event);
      for (const type of types) window.addEventListener(type, inForm, { signal });
    };

    soon(() => {
      if (!this.hasValues) {
        this.noteFirstTexts(form);
        on(['focusin', 'pointerdown'], () => this.noteFirstTexts(form));
      }
      this.restore(form);
      on(['input', 'click', 'keydown'], ({ target, type }) => {
        this.touched.add(type === 'input' ? target : form);
        soon(() => this.read(form));
      });
      on(['change', REWRITTEN], () => soon(() => this.read(form)));
    });
    return () => attached.abort();
  };

  /** Notes what the fields hold: all of them until one is touched, and from then on those that are new. */
  private noteFirstTexts(form: Element): Fields {
    const fields = [...fieldsIn(form)];
    if (this.touched.size === 0) this.before.clear();
    for (const [name, field] of fields) if (!this.before.has(name)) this.before.set(name, textOf(field));
    return fields;
  }

  /** One field at a time, as a choice may bring other fields, or fill them. */
  private restore(form: Element): void {
    const left = new Map(Object.entries(this.store.get(this.name).fields ?? {}));
    // A draft from 0.3.0 has the field's label in place of its name.
    const keyOf = ([name, field]: Fields[number]): string => (left.has(name) ? name : labelOf(field).trim());
    while (left.size > 0) {
      const found = this.noteFirstTexts(form).find((each) => left.has(keyOf(each)));
      if (!found) return;
      const key = keyOf(found);
      const [, field] = found;
      this.touched.add(field);
      flushSync(() => writeText(field, left.get(key) ?? ''));
      left.delete(key);
    }
  }

  private read(form: Element): void {
    if (this.touched.size === 0) return;
    const all = this.noteFirstTexts(form);
    const kept = this.hasValues ? outsideValues(all) : this.changed(all);
    const [, unread] = kept.find(([, field]) => isUnread(field) && field.matches('[data-figure]')) ?? [];
    this.store.change(this.name, {
      fields:
        kept.length > 0 ? Object.fromEntries(kept.map(([name, field]) => [name, textOf(field)])) : undefined,
      unread: unread && complaintOf(unread),
    });
  }

  /** A field that was typed back to its first text is kept too, or restoring another field could fill it again. */
  private changed(fields: Fields): Fields {
    const differs = ([name, field]: Fields[number]): boolean => textOf(field) !== this.before.get(name);
    return fields.some(differs) ? fields.filter((each) => differs(each) || this.touched.has(each[1])) : [];
  }
}

/** The fields whose text a form's own values do not hold: each that cannot be read, and the rest of its fieldset. */
const outsideValues = (fields: Fields): Fields =>
  fields.filter(
    ([, field]) =>
      !field.matches('[data-in-values]') && (isUnread(field) || field.closest('fieldset:invalid')),
  );
